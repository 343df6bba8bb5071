; Fills the image to 32 KB. Every block but the first is full of its own number.

        if $ > 0x6000
        .error The code does not fit in the first block
        endif
        ds 0x6000 - $, 0
        ds 0x2000, 1
        ds 0x10, 2
        SIGNATURE               ; at 0x4010 in the file, for loaders that read it
        ds 0xA000 - $, 2
        ds 0x2000, 3
