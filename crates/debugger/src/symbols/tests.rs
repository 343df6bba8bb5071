use std::io;
use std::path::Path;

use msx1_machine::slots::Cartridge;
use msx1_machine::text;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const WIDE_MAP: &str = "\
\x0CASxxxx Linker V03.00 + NoICE + sdld,  page 1.
Hexadecimal  [32-Bits]

Area                                    Addr        Size        Decimal Bytes (Attributes)
--------------------------------        ----        ----        ------- ----- ------------
_CODE                               00004010    0000001B =          27. bytes (REL,CON)

      Value  Global                              Global Defined In Module
      -----  --------------------------------   ------------------------
     00004010  s__CODE
     00004010  _main                              game
     0000C000  _score                             game

\x0CASxxxx Linker V03.00 + NoICE + sdld,  page 2.

Files Linked                              [ module(s) ]

game.rel                                  [ game ]

User Base Address Definitions

_CODE = 0x4010
";

const NARROW_MAP: &str = "\
        Value  Global            Value  Global            Value  Global
        -----  ------            -----  ------            -----  ------
     00004010  s__CODE   |    00004010  _main     |    0000C000  _score
";

/// Each gives `main` the address 0x4010, and `score` 0xC000.
const FILES: [(&str, &str); 18] = [
    ("Glass", "main: equ 4010H\nscore: equ 0C000H\nplayer.speed: equ 2H\n"),
    ("no$gmb", "; this file was created with wlalink\n0000:4010 main\n0000:c000 score\n"),
    (
        "WLA-DX",
        "; wla symbolic information file\n[information]\nversion 2\n\n[labels]\n00:4010 main\n\
         00:c000 score\n\n[definitions]\n00004012 _sizeof_table\n\n[source files v2]\n\
         0001:0001 8d5a2b1c count\n\n[addr-to-line mapping v2]\n00000010 00:0010 4010 0001:0001:00000007\n",
    ),
    (
        "vasm",
        "Sections:\n00: \"seg4000\" (4000-8000)\n\nSource: \"game.asm\"\n00:4010 00  \t 7: main: nop\n\n\
         Symbols by name:\nmain   A:4010\nscore   E:C000\n\nSymbols by value:\n4010 main\nC000 score\n",
    ),
    (
        "z88dk",
        "_main  = $4010 ; addr, public, , game_c, code_compiler, game.c:7\n\
         _score = $C000 ; addr, public, , game_c, bss_compiler, game.c:3\n",
    ),
    (
        "HI-TECH C",
        "_main 4010 0\n_score C000 0\n%segments\ncount 4010 4100 CODE\n%locals\ngame.obj\n7 4012 0\n",
    ),
    (
        "HI-TECH C map",
        "Machine type is Z80\n\nGAME.OBJ   text   4010   1B\n\n          Symbol Table\n\n\
         _main  text  4010  _size        0010  _score bss   C000\n_zero  (abs) 0000\n",
    ),
    (
        "NoICE",
        "LASTFILELOADED\nCLEARLINEINFO\nFILE game.c\nFUNC _main 0x4010\nLINE 7 0x4012\nENDF\n\
         DEF _score 0xC000\n",
    ),
    ("pasmo", "00000000\tEQU 04012H\nmain\t\tEQU 04010H\nscore\t\tEQU 0C000H\n"),
    ("sjasmplus", "main: EQU 0x00004010\nscore: EQU 0x0000C000\n"),
    ("Sjasm", "main: equ 00004010h\nscore: equ 0000C000h\n"),
    ("tniASM", "main: equ 04010h ; last def. pass 3\nscore: equ 0C000h ; last def. pass 3\n"),
    ("tniASM 1", "main: %equ 4010h\nscore: %equ 0C000h\n"),
    (
        "asMSX",
        "; Symbol table\n\n; global and local labels\n4010h main\n; other identifiers\n\
         C000h score\n; variables - value on exit\n4010h count\n",
    ),
    (
        "noi",
        "DEF s__CODE 0x4010\nDEF A$game$9 0x4010\nDEF _main 0x4010\nDEF _score 0xC000\nLOAD a.ihx\n",
    ),
    ("wide map", WIDE_MAP),
    ("narrow map", NARROW_MAP),
    ("typed", "# ours\nmain = $4010 // start\n  score : equ #C000\n"),
];

impl Symbols {
    fn number(&self, name: &str) -> Option<i64> {
        self.constant(name).map(|constant| constant.number)
    }
}

fn load(text: &str) -> Symbols {
    let mut symbols = Symbols::builtin();
    symbols.load(text).unwrap();
    symbols
}

fn at(value: u16, bank: Option<u16>) -> Option<Location> {
    Some(Location { address: value, bank })
}

#[test]
fn every_format_is_read_however_it_was_saved() {
    for (tool, file) in FILES {
        let windows = format!("\u{FEFF}{}", file.replace('\n', " \r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let tabs = file.replace(' ', "\t");
        for saved in [
            file,
            &windows,
            &text::decode(&utf16),
            &tabs,
            &file.to_uppercase(),
            &file.to_lowercase(),
        ] {
            // As for a ROM without a mapper, for which some tools give bank 0.
            let (symbols, error) =
                Symbols::for_rom(None, Some(saved), None, &mut |_| unreachable!());
            assert_eq!(error, None, "{tool}");
            assert_eq!(symbols.get("main"), at(0x4010, None), "{tool}: {saved}");
            assert_eq!(symbols.get("score"), at(0xC000, None), "{tool}: {saved}");
            assert_eq!(symbols.get("count"), None, "{tool}: {saved}");
            let name = symbols.describe(0x4013, None).unwrap().to_lowercase();
            assert_eq!(name.trim_start_matches('_'), "main+3", "{tool}: {saved}");
        }
    }
}

#[test]
fn a_bad_line_is_pointed_at_and_nothing_is_loaded() {
    let bad_row = WIDE_MAP.replace("0000C000", "0000G000");
    let cases = [
        ("main equ 4010h\nscore equ 0G000h", 2, "0G000h", "number"),
        ("main equ 4010h\n\n\tscore: eqv 1", 3, "eqv", "NAME equ VALUE"),
        ("main equ 4010h\nscore equ", 2, "equ", "a value after"),
        ("main equ 4010h + 1", 1, "+", "end of the line"),
        ("main equ 123456789h", 1, "123456789h", "32-bit"),
        ("main equ 4010h\nload eqv 4020h", 2, "eqv", "NAME equ VALUE"),
        ("é(1) equ 1", 1, "é(1)", "a name"),
        ("4010h main\n4020h", 2, "4020h", "a name after"),
        ("4010h main\n03h:18010h far", 2, "18010h", "16-bit"),
        ("DEF _main 0x4010\nDEF _score", 2, "_score", "a value after"),
        (&bad_row, 12, "0000G000", "number"),
        ("\x0CASxxxx Assembler V02.00", 1, "Assembler", ".noi"),
    ];
    for (file, line, culprit, phrase) in cases {
        let mut symbols = Symbols::default();
        let error = symbols.load(file).unwrap_err();
        let shown = &file.lines().nth(error.line - 1).unwrap()[error.span.clone()];
        assert_eq!((error.line, shown), (line, culprit), "{error}");
        assert!(error.message.contains(phrase), "{error}");
        assert_eq!(symbols.names().count(), 0, "{file}");
    }
}

#[test]
fn banks_keep_their_own_names() {
    let asmsx = "03h:8010h title\n04h:8010h level\n04h:C000h score";
    let sdcc = "DEF title 0x38010\nDEF level 0x48010\nDEF score 0xC000";
    for symbols in [load(asmsx), load(sdcc)] {
        assert_eq!(symbols.get("level"), at(0x8010, Some(4)));
        assert_eq!(symbols.get("score"), at(0xC000, None));
        assert_eq!(symbols.name_at(0x8010, Some(3)), Some("title"));
        assert_eq!(symbols.describe(0x8012, Some(4)).as_deref(), Some("level+2"));
        assert_eq!(symbols.describe(0x8012, Some(5)), None);
    }
}

#[test]
fn constants_may_be_negative_or_wide() {
    let symbols = load("back: EQU 0xFFFFFFFE\nrom_size: EQU 0x00020000");
    assert_eq!((symbols.number("back"), symbols.number("rom_size")), (Some(-2), Some(0x20000)));
    assert_eq!((symbols.get("back"), symbols.get("rom_size")), (at(0xFFFE, None), None));
    assert_eq!(symbols.name_at(0xFFFE, None), None);
}

#[test]
fn exact_case_wins_but_the_users_names_win_first() {
    let mut symbols = load("Ball equ 1\nBALL equ 2\nbeep equ 4100h\n_cls equ 4200h");
    let values = ["Ball", "BALL", "BEEP", "CLS", "chput"].map(|name| symbols.number(name));
    assert_eq!(values, [1, 2, 0x4100, 0x4200, 0x00A2].map(Some));
    assert_eq!(symbols.load("beep equ 4300h"), Ok(1));
    assert_eq!((symbols.get("beep"), symbols.name_at(0x4100, None)), (at(0x4300, None), None));
}

#[test]
fn the_standard_names_are_built_in() {
    let symbols = Symbols::builtin();
    let names = ["CHKRAM", "CALBAS", "RG7SAV", "JIFFY", "H.TIMI", "h_timi", "H.PLAY"];
    let values = [0x0000, 0x0159, 0xF3E6, 0xFC9E, 0xFD9F, 0xFD9F, 0xFFC5];
    assert_eq!(names.map(|name| symbols.number(name)), values.map(Some));
    for hook in HOOKS.step_by(5) {
        assert!(
            symbols.name_at(hook, None).is_some_and(|name| name.starts_with("H_")),
            "{hook:#x}"
        );
    }
    let described = [0x00A2, 0x0200, 0xFC9F, 0xFDA0].map(|address| symbols.describe(address, None));
    let expected = [Some("CHPUT"), None, Some("JIFFY+1"), Some("H_TIMI+1")];
    assert_eq!(described.each_ref().map(Option::as_deref), expected);
}

#[test]
fn constants_do_not_pass_for_labels() {
    let symbols = load(
        "ROM_START equ 4000h\nheader equ 4000h\nfont_end equ 4100h\ndraw.top equ 4100h\n\
         draw equ 4100h\nwidth equ 20h\nNAME_TABLE equ 1800h\ntail equ 7FFFh",
    );
    assert_eq!(symbols.name_at(0x4000, None), Some("header"));
    assert_eq!(symbols.name_at(0x4100, None), Some("draw"));
    assert_eq!(symbols.name_at(0x0020, None), Some("DCOMPR"));
    assert_eq!(symbols.describe(0x1803, None), None);
    assert_eq!(symbols.describe(0x8001, None), None, "a name ends with its page");
}

#[test]
fn page_zero_is_named_for_what_is_in_it() {
    let cartridge = load("init equ 4010h\nmain equ 4020h\nhandler equ 38h\nCHPUT equ 0A2h");
    assert_eq!(cartridge.name_at(0x00A2, None), Some("CHPUT"));
    assert_eq!(cartridge.names().filter(|&name| name == "CHPUT").count(), 1);
    assert_eq!(cartridge.name_at(0x0038, None), Some("KEYINT"));
    assert_eq!(cartridge.name_at(0x0038, Some(0)), Some("handler"));
    assert_eq!(cartridge.name_at(0x009F, Some(0)), None);
    let bios = load("boot equ 0200h\nscan_keys equ 0D12h");
    assert_eq!(bios.describe(0x0D14, None).as_deref(), Some("scan_keys+2"));
}

const SLD: &str = "|SLD.data.version|1
a.asm|1||0|-1|-1|Z|pages.size:8192,pages.count:8,slots.count:8,slots.adr:0,8192
a.asm|2||0|7|49152|L|,ball.x,,+used,+struct_data
a.asm|3||0|-1|32768|L|gfx,,,+module
a.asm|4||0|2|32768|F|gfx.draw
a.asm|4||0|2|32768|L|gfx,draw,,+used
a.asm|4||0|2|32768|T|
a.asm|5||0|2|32781|L|gfx,draw,loop,+local
a.asm|6||0|2|36864|D|gfx.LIMIT
";

/// The names for a cartridge with this mapper, from files beside it.
fn beside_rom(mapper: Mapper, files: &[(&str, &str)]) -> Symbols {
    let image = (0..0x10000_u32).map(|offset| (offset >> 13) as u8).collect();
    let cartridge = Cartridge::new(image, Some(mapper)).unwrap();
    let mut read = |path: &Path| {
        let file = files.iter().find(|file| Path::new(file.0) == path);
        file.map(|file| file.1.into()).ok_or(io::ErrorKind::NotFound.into())
    };
    let (symbols, error) =
        Symbols::for_rom(Some(&cartridge), None, Some("a.rom".as_ref()), &mut read);
    assert_eq!(error, None);
    symbols
}

#[test]
fn an_sld_gives_banks_to_the_names_of_the_sym_if_its_pages_are_banks() {
    let files = [("a.sym", "gfx.draw: EQU 0x00008000\nball.x: EQU 0x0000C000\n"), ("a.sld", SLD)];
    for files in [&files, &files[1..]] {
        let symbols = beside_rom(Mapper::Ascii8, files);
        let found =
            ["gfx.draw", "gfx.draw.loop", "gfx.LIMIT", "ball.x", "gfx"].map(|it| symbols.get(it));
        let expected =
            [at(0x8000, Some(2)), at(0x800D, Some(2)), at(0x9000, None), at(0xC000, None), None];
        assert_eq!(found, expected);
        assert_eq!(symbols.name_at(0x8000, Some(1)), None);
        assert_eq!(beside_rom(Mapper::Ascii16, files).get("gfx.draw"), at(0x8000, None));
    }
}

#[test]
fn static_names_come_from_any_of_sdccs_files_and_yield_to_globals() {
    let noi = "DEF Fgame$step$0$0 0x4100\nDEF XFgame$step$0$0 0x4120\nDEF Fhud$draw$0$0 0x28000\n\
               DEF _draw 0x4200\n";
    let cdb = "M:game\nF:Fgame$step$0_0$0({2}DF,SV:S),C,0,0,0,0,0\nL:Fgame$step$0$0:4100\n\
               L:Fhud$draw$0$0:28000\nL:G$draw$0$0:4200\nL:XFgame$step$0$0:4120\n";
    let map = " Value  Global\n 00004100  Fgame$step$0$0  game\n 00028000  Fhud$draw$0$0  hud\n \
               00004200  _draw  game\n";
    for file in [("a.noi", noi), ("a.cdb", cdb), ("a.map", map)] {
        let symbols = beside_rom(Mapper::Ascii16, &[file]);
        assert_eq!(
            ["step", "draw"].map(|it| symbols.get(it)),
            [at(0x4100, None), at(0x4200, None)]
        );
        assert_eq!(symbols.describe(0x4121, Some(0)).as_deref(), Some("_step+33"), "{}", file.0);
        assert_eq!(symbols.name_at(0x8000, Some(2)), Some("_draw"));
    }
}

#[test]
fn other_tools_give_banks_and_keep_their_own_names_out_of_listings() {
    let z88dk = "_far = $A08000 ; addr, public, , a_c, BANK_160, a.c:7\ni_3 = $A08004 ; addr, local, , a_c, , a.c:9\n\
                 __code_tail = $8006 ; const, public, def, , ,\n";
    for file in [z88dk, "[labels]\na0:8000 _far\n", "a0:8000 _far\n"] {
        let symbols = load(file);
        assert_eq!(symbols.get("far"), at(0x8000, Some(0xA0)), "{file}");
        assert_eq!(symbols.describe(0x8007, Some(0xA0)).as_deref(), Some("_far+7"), "{file}");
    }
    assert_eq!(load("_main 4010 0\n__Htext 4012 0\n").name_at(0x4012, None), None);
}

#[test]
fn a_file_of_too_many_names_is_refused() {
    let error = Symbols::default().load(&"a=1\n".repeat(2_000_001)).unwrap_err();
    assert_eq!(error.to_string(), "line 2000001: a symbol file may have at most 2000000 names");
}

#[test]
fn loading_a_file_again_takes_no_more_memory() {
    let mut symbols = load(FILES[0].1);
    let tables = symbols.tables.len();
    symbols.load(FILES[0].1).unwrap();
    assert_eq!(symbols.tables.len(), tables);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_loads_or_is_pointed_at(
        file in 0..FILES.len(),
        edits in prop::collection::vec((any::<usize>(), 0..6_usize, "[-:=|;#$ \t\n0-9a-hxé\u{FEFF}\u{A0}]{0,5}"), 1..4),
        address: u16,
    ) {
        let mut characters: Vec<char> = FILES[file].1.chars().collect();
        for (place, length, insert) in edits {
            let start = place % (characters.len() + 1);
            characters.splice(start..(start + length).min(characters.len()), insert.chars());
        }
        let text: String = characters.into_iter().collect();
        let mut symbols = Symbols::default();
        match symbols.load(&text) {
            Ok(_) => prop_assert!(symbols.names().all(|name| symbols.number(name).is_some())),
            Err(error) => {
                let shown = text.lines().nth(error.line - 1).and_then(|line| line.get(error.span));
                prop_assert!(shown.is_some_and(|shown| !shown.trim().is_empty()));
            }
        }
        if let Some(name) = symbols.name_at(address, None) {
            prop_assert_eq!(symbols.describe(address, None), Some(name.into()));
        }
    }
}
