; The results in RAM, format 1: a header, then one record for each check.
; Words have their low byte first. Strings are ASCII and end in 0.

RESULTS         equ 0xC000
FORMAT_VERSION  equ 1
RECORD_SIZE     equ 128         ; of the header too
MAX_CHECKS      equ 63
NAME_SIZE       equ 35
CITATION_SIZE   equ 64

; The header. It starts with the eight characters MSX1TEST.
HEADER_VERSION  equ RESULTS + 8
HEADER_FINISHED equ RESULTS + 9         ; 1 once every check has run
HEADER_CHECKS   equ RESULTS + 10
HEADER_PASSED   equ RESULTS + 11
HEADER_FAILED   equ RESULTS + 12
HEADER_SKIPPED  equ RESULTS + 13
HEADER_NAME     equ RESULTS + 16

; Offsets in a record.
RECORD_OUTCOME  equ 0
RECORD_SOURCE   equ 1
RECORD_STEP     equ 2           ; word: how many comparisons were made
RECORD_FOUND    equ 4           ; words: the last comparison's value,
RECORD_LOWEST   equ 6           ;   and the range that it had to be in
RECORD_HIGHEST  equ 8
RECORD_NAME     equ 16
RECORD_CITATION equ 64

; Outcomes.
NOT_RUN         equ 0
PASSED          equ 1
FAILED          equ 2
SKIPPED         equ 3

; Sources of expected values.
HARDWARE        equ 1           ; somebody's test of a real machine
MANUAL          equ 2           ; a data manual, timing chart or standard
DERIVED         equ 3           ; worked out from those
OPENMSX         equ 4           ; not measured; agrees with openMSX
