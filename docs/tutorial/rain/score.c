/* The top row of the screen. This file is in bank 2. */
#include "rain.h"

static void show_number(uint8_t column, uint16_t number)
{
    char digits[4];
    for (uint8_t i = 4; i > 0; number /= 10)
        digits[--i] = '0' + number % 10;
    for (uint8_t i = 0; i < 4; i++)
        put(column + i, 0, digits[i]);
}

void show_score(void) __banked
{
    show_number(2, player.score);
    put(29, 0, '0' + player.lives);
}
