#include <stdint.h>

#define DROPS 3
#define FLOOR 22

struct drop { uint8_t column, row; };
struct player { uint8_t column, lives; uint16_t score; };

extern struct drop drops[DROPS];
extern struct player player;

void put(uint8_t column, uint8_t row, char character);
void start_drop(uint8_t number) __banked;
void move_drops(void) __banked;
void show_score(void) __banked;
