/* Variables of every kind. After "=>", a comment gives the values of locals as its line begins. */
#include <stdbool.h>
#include <stdint.h>

struct node {
    struct node *next;
    char name[6];
    unsigned low : 3;
    signed middle : 4;
    union { uint16_t word; uint8_t bytes[2]; } both;
};

struct node second = {0, "two", 5, -3, {0x1234}};
struct node first = {&second, "one", 1, 2, {7}};
uint8_t grid[3][4] = {{0}, {0, 0, 42}};
long big = -100000;
long long huge = 5000000000;
float ratio = 1.5;
bool flag = true;
int8_t small = -5;
const char *message = "hello";
uint16_t frame = 777;
volatile int sink;
static uint16_t hidden = 300;

static int mix(int a, char b, long c)
{
    static uint8_t calls;
    volatile int d = a + b; /* => a 1000, b 7, c 70000 */
    calls++; /* => a 1000, b 7, c 70000, d 1007 */
    for (uint8_t h = 3; h < 4; h++) {
        volatile int e = d + h; /* => h 3, d 1007, calls 1 */
        sink = e + h; /* => h 3, e 1010, a 1000 */
    }
    for (int h = 500; h < 501; h++)
        sink = h + a; /* => h 500, a 1000 */
    return c - 69000 + a; /* => c 70000, a 1000 */
}

static uint8_t add(uint8_t x, uint8_t y, uint8_t z)
{
    sink = x; /* => x 1, y 2, z 3 */
    sink = y; /* => y 2, z 3 */
    return x + y + z; /* => x 1, y 2, z 3 */
}

void main(void)
{
    struct node own;
    struct node *walk = &first;
    own.both.word = 99;
    own.next = walk;
    sink = mix(1000, 7, 70000); /* => own.both.word 99, own.next->both.word 7 */
    sink = add(1, 2, 3);
    walk = walk->next;
    sink = walk->low + hidden; /* => walk->low 5 */
    sink = own.both.word; /* => own.both.word 99 */
    for (;;)
        __asm__("halt");
}
