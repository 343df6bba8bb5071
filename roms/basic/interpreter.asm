; MSX BASIC. README.md has the conventions and what the parts ask of each other.

        include "macros.inc"
        include "core/core.asm"
        include "maths/maths.asm"
        include "graphics/graphics.asm"
        include "sound/sound.asm"
        include "files/files.asm"
