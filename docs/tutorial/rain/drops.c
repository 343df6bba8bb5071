/* The drops. This file is in bank 1. */
#include "rain.h"

static uint8_t column;

void start_drop(uint8_t number) __banked
{
    column = (5 * column + 15) % 32;
    drops[number].column = column;
    drops[number].row = 1 + 7 * number;
}

static void land(struct drop *drop)
{
    if (drop->column == player.column) player.score += 10;
    else if (player.lives > 0) player.lives--;
}

void move_drops(void) __banked
{
    for (uint8_t i = 0; i < DROPS; i++) {
        struct drop *drop = &drops[i];
        put(drop->column, drop->row, ' ');
        if (++drop->row == FLOOR) {
            land(drop);
            start_drop(i);
        }
        put(drop->column, drop->row, '|');
    }
}
