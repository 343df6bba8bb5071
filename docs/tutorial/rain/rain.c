/* Rain: catch the drops with the cursor keys. This file is in bank 0. */
#include "rain.h"

struct drop drops[DROPS];
struct player player = {15, 3, 0};
static uint16_t ticks;

static void write_vram(uint8_t value, uint16_t address) __naked
{
    (void)value, (void)address;
    __asm__("ex de,hl\n jp 0x004D"); /* WRTVRM */
}

static uint8_t cursor_keys(void) __naked
{
    __asm__("ld a,#8\n call 0x0141\n cpl\n ret"); /* SNSMAT */
}

void put(uint8_t column, uint8_t row, char character)
{
    write_vram(character, 0x1800 + 32 * row + column);
}

static void move_player(void)
{
    uint8_t keys = cursor_keys();
    put(player.column, FLOOR, ' ');
    if (keys & 0x10 && player.column > 0) player.column--;
    if (keys & 0x80 && player.column < 31) player.column++;
    put(player.column, FLOOR, 'U');
}

void main(void)
{
    __asm__("call 0x006F"); /* INIT32 */
    for (uint8_t i = 0; i < DROPS; i++) start_drop(i);
    for (;;) {
        __asm__("halt");
        ticks++;
        if (ticks % 4 == 0) move_player();
        if (ticks % 8 == 0) move_drops();
        show_score();
    }
}
