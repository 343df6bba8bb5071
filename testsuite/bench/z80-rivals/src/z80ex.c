/* Reads 64 KB of memory, runs libz80ex from reset to a HALT, and writes the memory back,
   followed by the CPU seconds that the run took. */
#include <stdio.h>
#include <time.h>
#include <z80ex/z80ex.h>

static Z80EX_BYTE memory[0x10000];

static Z80EX_BYTE peek(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *data) { return memory[address]; }
static void poke(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *data) { memory[address] = value; }

int main(void) {
    if (fread(memory, sizeof memory, 1, stdin) != 1) return 1;
    /* zexall uses no port and no interrupt. */
    Z80EX_CONTEXT *cpu = z80ex_create(peek, NULL, poke, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
    clock_t start = clock();
    while (!z80ex_doing_halt(cpu))
        for (int step = 0; step < 1000; step++) z80ex_step(cpu);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    fwrite(memory, sizeof memory, 1, stdout);
    printf("%f", seconds);
    return 0;
}
