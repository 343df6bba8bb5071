; DEF FN. A function is a variable, with the top bit of its name set, that holds
; the address of its definition.
;
; The parameters of the running function are variables in PARM1. PRMSTK, PRMLEN and
; PARM1 form a block: a link, a length and variables. The stack holds a chain of such
; blocks, for garbage collection: the callers' PARM1, and each argument that is waiting
; for the rest of its list. An empty block begins a list.

PARAMETER_LIMIT equ 100         ; the size of PARM1
BLOCK_HEAD      equ 4
ARGUMENT_SIZE   equ 3 + 8       ; on the stack, whatever its type

        section define_function

st_def:
        cp T_USR
        jp z,st_def_usr
        call expect_character
        db T_FN
        call parse_function_name
        call is_direct
        jp z,err_illegal_direct
        call simple_variable
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        ex de,hl
        ld a,(hl)
        cp '('
        jp nz,skip_statement
_parameter:                     ; each takes a variable too, as in the original
        inc hl
        call parse_name
        call simple_variable
        ld a,(hl)
        cp ','
        jr z,_parameter
        call expect_close
        jp skip_statement

; As parse_name, for the name after FN.
parse_function_name:
        call parse_name
        set 7,c
        ret

        section call_function

; FN name[(arguments)]. While the arguments are read, HL is in the definition
; and DE in the call.
fn_user:
        call parse_function_name
        call find_variable
        jp nz,err_undefined_function
        ex de,hl
        call follow_link
        ld a,(VALTYP)
        push af
        xor a
_link:  ld c,a
        ld b,0
        push bc
        ld bc,(PRMSTK)
        push bc
        ld (PRMSTK),sp
        ld a,(hl)
        cp T_EQUAL
        jp z,run_function
        ld c,a
        ex de,hl
        cp (hl)
        jp nz,err_syntax
        call next_character
        ex de,hl
        call next_character
        ld a,c
        cp ')'
        jp z,run_function
        or ',' - '('
        cp ','
        jp nz,err_syntax
        push de
        call parse_name
        ex (sp),hl
        push bc
        call eval_same_type
        pop bc
        ex de,hl
        pop hl
        call push_stored
        push bc
        ld a,(VALTYP)
        push af
        inc sp
        add a,3
        jr _link

        section run_function

; Evaluates the "=expression" at HL with the arguments on the stack, which lie on the
; result's type. Returns with HL = the DE given.
run_function:
        exx
        ld de,PARM2
_gather:
        pop hl
        ld (PRMSTK),hl
        pop bc
        ld a,c
        or a
        jr z,_enter
        add a,e
        cp low (PARM2 + PARAMETER_LIMIT + 1)
        jp nc,err_illegal_call
        ld hl,0
        add hl,sp
        ldir
        ld hl,ARGUMENT_SIZE
        add hl,sp
        ld sp,hl
        jr _gather

_enter: ld hl,-PARM2
        add hl,de
        ld (PRMLN2),hl
        ld a,(PRMLEN)
        add a,BLOCK_HEAD
        ld c,a
        ld hl,(STREND)
        add hl,bc
        call check_room
        ld hl,0
        sbc hl,bc
        add hl,sp
        ld sp,hl
        ex de,hl
        ld hl,PRMSTK
        ldir
        ld (PRMSTK),sp
        ld hl,PRMLN2
        ld de,PRMLEN
        ld c,(hl)
        inc bc
        inc bc
        ldir
        exx

        push de
        call expect_equal
        call FRMEVL
        call expect_end
        rst GETYPR
        call z,detach_string    ; it may be a parameter
        pop hl
        ld (TEMP2),hl

        pop hl
        ld (PRMSTK),hl
        ld hl,0
        add hl,sp
        ld de,PRMLEN
        ld c,(hl)
        ld b,0
        inc bc
        inc bc
        ldir
        ld sp,hl
        ld hl,(TEMP2)
        pop af
        jp convert_to
