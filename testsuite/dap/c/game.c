/* Counts for ever. The tests find lines by the words in brackets. */

volatile unsigned char score;
volatile unsigned char shown;
volatile unsigned char busy;

static void collect(void)
{
    busy = 1;           /* [callee] */
    score++;            /* [write] */
    busy = 0;           /* [after write] */
}

void main(void)
{
    score = 0;
    for (;;) {
        collect();      /* [call] */
        shown = score;  /* [after call] */
    }
}
