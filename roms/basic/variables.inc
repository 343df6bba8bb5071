; The interpreter's part of the work area, by its standard names (The MSX Red Book, chapter 6).
; The BIOS's part is in workarea.inc, which gains no names: users' programs include it.

; Memory, from the bottom up
TXTTAB  equ 0xF676      ; the program
VARTAB  equ 0xF6C2      ; simple variables
ARYTAB  equ 0xF6C4      ; arrays
STREND  equ 0xF6C6      ; free space, up to the stack
FRETOP  equ 0xF69B      ; the highest free byte of string space, which lies between STKTOP and MEMSIZ

; Running
CURLIN  equ 0xF41C      ; 0xFFFF in a direct statement
ENDPRG  equ 0xF40F      ; a colon and four zeros
SAVTXT  equ 0xF6AF      ; the text pointer and the stack pointer
SAVSTK  equ 0xF6B1      ;   at the start of this statement
OLDLIN  equ 0xF6BE      ; where CONT goes on;
OLDTXT  equ 0xF6C0      ;   zero if it cannot
TRCFLG  equ 0xF7C4      ; non-zero after TRON
ENDFOR  equ 0xF6A1      ; the text after the FOR that is being set up
TEMP    equ 0xF6A7
TEMP2   equ 0xF6BC
TEMP3   equ 0xF69D
TEMP8   equ 0xF69F
TEMP9   equ 0xF7B8
SWPTMP  equ 0xF7BC      ; eight bytes
USRTAB  equ 0xF39A      ; ten addresses
DATLIN  equ 0xF6A3      ; the line of the DATA being read,
DATPTR  equ 0xF6C8      ;   and the end of the last item

; Errors
ERRFLG  equ 0xF414      ; ERR
ERRLIN  equ 0xF6B3      ; ERL
ERRTXT  equ 0xF6B7      ; the statement that failed
ONELIN  equ 0xF6B9      ; the handler's line, or zero
ONEFLG  equ 0xF6BB      ; non-zero inside the handler

; Editing
KBFMIN  equ 0xF41E      ; a colon
KBUF    equ 0xF41F      ; the typed line, tokenised
ENDBUF  equ 0xF660
DOT     equ 0xF6B5      ; the line that "." names
PTRFLG  equ 0xF6A9      ; non-zero if the program may hold POINTER_CODE
AUTFLG  equ 0xF6AA
AUTLIN  equ 0xF6AB
AUTINC  equ 0xF6AD

; The last numeric constant that CHRGTR met
CONTXT  equ 0xF666      ; the text after it
CONSAV  equ 0xF668      ; its code,
CONTYP  equ 0xF669      ;   type
CONLO   equ 0xF66A      ;   and value

; Values and variables
DAC     equ 0xF7F6      ; the accumulator; an integer or a descriptor's address is at DAC + 2
ARG     equ 0xF847      ; the second operand
FBUFFR  equ 0xF7C5      ; a number as text
RNDX    equ 0xF857
DEFTBL  equ 0xF6CA      ; the type of each first letter
TEMPPT  equ 0xF678      ; the first free descriptor
TEMPST  equ 0xF67A      ;   of these ten
DSCTMP  equ 0xF698      ; the descriptor being made
PRMSTK  equ 0xF6E4      ; the newest block of FN parameters on the stack
PRMLEN  equ 0xF6E6      ; the bytes used of PARM1,
PARM1   equ 0xF6E8      ;   which holds the parameters of the running FN
PRMLN2  equ 0xF74E      ; the same for the FN that is about to run
PARM2   equ 0xF750

; Files and extensions
MAXFIL  equ 0xF85F
FILTAB  equ 0xF860
NULBUF  equ 0xF862
PROCNM  equ 0xFD89      ; the name in CALL, or of a device

; Tape. A rate is four half-cycles, in units of 16 T-states, and a leader's length.
CS1200  equ 0xF3FC
CS2400  equ 0xF401
CSLOW   equ 0xF406      ; the rate in use: the halves of a long cycle,
CSHIGH  equ 0xF408      ;   those of a short one,
HEADER  equ 0xF40A      ;   and the cycles of a short leader / 256
LOWLIM  equ 0xFCA4      ; what TAPION measured, in units of 41 T-states: the least long cycle,
WINWID  equ 0xFCA5      ;   and a short one

; Traps
ENSTOP  equ 0xFBB0      ; non-zero if SHIFT, CTRL, GRAPH and CODE together restart BASIC
TRPTBL  equ 0xFC4C      ; 26 entries: a status, and the handler's address
ONGSBF  equ 0xFBD8      ; the number of traps that are due
FNKFLG  equ 0xFBCE      ; non-zero for each function key that is trapped
INTVAL  equ 0xFCA0
INTCNT  equ 0xFCA2

; Hooks
H_KYEA  equ 0xFDD1
H_ONGO  equ 0xFDEA
H_DSKO  equ 0xFDEF
H_SETS  equ 0xFDF4
H_NAME  equ 0xFDF9
H_KILL  equ 0xFDFE
H_IPL   equ 0xFE03
H_COPY  equ 0xFE08
H_CMD   equ 0xFE0D
H_DSKF  equ 0xFE12
H_DSKI  equ 0xFE17
H_ATTR  equ 0xFE1C
H_LSET  equ 0xFE21
H_RSET  equ 0xFE26
H_FIEL  equ 0xFE2B
H_MKI   equ 0xFE30
H_MKS   equ 0xFE35
H_MKD   equ 0xFE3A
H_CVI   equ 0xFE3F
H_CVS   equ 0xFE44
H_CVD   equ 0xFE49
H_GETP  equ 0xFE4E
H_SETF  equ 0xFE53
H_NOFO  equ 0xFE58
H_NULO  equ 0xFE5D
H_NTFL  equ 0xFE62
H_MERG  equ 0xFE67
H_SAVE  equ 0xFE6C
H_BINS  equ 0xFE71
H_BINL  equ 0xFE76
H_FILE  equ 0xFE7B
H_DGET  equ 0xFE80
H_FILO  equ 0xFE85
H_INDS  equ 0xFE8A
H_RSLF  equ 0xFE8F
H_SAVD  equ 0xFE94
H_LOC   equ 0xFE99
H_LOF   equ 0xFE9E
H_PARD  equ 0xFEB2
H_NODE  equ 0xFEB7
H_POSD  equ 0xFEBC
H_DEVN  equ 0xFEC1
H_GEND  equ 0xFEC6
H_RUNC  equ 0xFECB
H_CLEA  equ 0xFED0
H_LOPD  equ 0xFED5
H_CRDO  equ 0xFEE9
H_DSKC  equ 0xFEEE
H_DOGR  equ 0xFEF3
H_PRGE  equ 0xFEF8
H_ERRP  equ 0xFEFD
H_ERRF  equ 0xFF02
H_READ  equ 0xFF07
H_MAIN  equ 0xFF0C
H_DIRD  equ 0xFF11
H_FINI  equ 0xFF16
H_FINE  equ 0xFF1B
H_CRUN  equ 0xFF20
H_CRUS  equ 0xFF25
H_ISRE  equ 0xFF2A
H_NTFN  equ 0xFF2F
H_NOTR  equ 0xFF34
H_SNGF  equ 0xFF39
H_NEWS  equ 0xFF3E
H_GONE  equ 0xFF43
H_RETU  equ 0xFF4D
H_PRTF  equ 0xFF52
H_COMP  equ 0xFF57
H_FINP  equ 0xFF5C
H_TRMN  equ 0xFF61
H_FRME  equ 0xFF66
H_NTPL  equ 0xFF6B
H_EVAL  equ 0xFF70
H_OKNO  equ 0xFF75
H_FING  equ 0xFF7A
H_ISMI  equ 0xFF7F
H_WIDT  equ 0xFF84
H_LIST  equ 0xFF89
H_BUFL  equ 0xFF8E
H_FRQI  equ 0xFF93
H_SCNE  equ 0xFF98
H_FRET  equ 0xFF9D
H_PTRG  equ 0xFFA2
H_ERRO  equ 0xFFB1
H_SCRE  equ 0xFFC0
H_PLAY  equ 0xFFC5

; The original uses these, and this BASIC does not.
FLGINP  equ 0xF6A6
DORES   equ 0xF664
DONUM   equ 0xF665
DIMFLG  equ 0xF662
SUBFLG  equ 0xF6A5
H_EOF   equ 0xFEA3
H_FPOS  equ 0xFEA8
H_BAKU  equ 0xFEAD
