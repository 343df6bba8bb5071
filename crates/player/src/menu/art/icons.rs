//! The small pictures before rows.

/// Each is 10 dots wide and 9 high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Icon {
    Blank,
    Play,
    Folder,
    Parent,
    Cartridge,
    Tape,
    Disk,
    Archive,
    Program,
    File,
    Save,
    Load,
    Rewind,
    Record,
    Camera,
    Cheats,
    Settings,
    Picture,
    Sound,
    Controls,
    Machine,
    FullScreen,
    Paste,
    Copy,
    Keys,
    Reset,
    Quit,
    Tick,
    Eject,
    Clock,
    Rabbit,
}

impl Icon {
    /// For [`Canvas::sprite`](crate::screen::Canvas::sprite).
    pub(in crate::menu) fn rows(self) -> Vec<&'static str> {
        let (sheet, index) = (&SHEETS[self as usize / PER_SHEET], self as usize % PER_SHEET);
        sheet.iter().map(|line| &line[index * 12..][..10]).collect()
    }
}

const PER_SHEET: usize = 8;

/// The icons in their order, side by side.
#[rustfmt::skip]
const SHEETS: [[&str; 9]; 4] = [[
  // Blank       Play        Folder      Parent      Cartridge   Tape        Disk        Archive
    "..........  .GG.......  yyyy......  ....Y.....  .wwwwwwww.  ..........  BBwwwwwB..  .mmmmWmmm.",
    "..........  .GGGG.....  yyyyyyyyy.  ...YYY....  wwwwwwwwww  RRRRRRRRRR  BBwwwnwBB.  .mmmWmmmm.",
    "..........  .GGGGGG...  yyyyyyyyy.  ..YYYYY...  wRRRRRRRRw  RWWWWWWWWR  BBwwwnwBBB  .mmmmWmmm.",
    "..........  .GGGGGGGG.  YYYYYYYYYY  .YYYYYYY..  wRYYYYYYRw  RWkkWWkkWR  BBBBBBBBBB  .mmmWmmmm.",
    "..........  .GGGGggggg  YYYYYYYYYY  ...YYY....  wRRRRRRRRw  RWkkddkkWR  BWWWWWWWWB  .mmmmWmmm.",
    "..........  .gggggggg.  YYYYYYYYYY  ...YYY....  wrrrrrrrrw  RWWWWWWWWR  BWrrrrrrWB  .mmmYYmmm.",
    "..........  .gggggg...  YYYYYYYYYY  ...YYY....  wwwwwwwwww  rrrrrrrrrr  BWWWWWWWWB  .mmmYYmmm.",
    "..........  .gggg.....  YYYYYYYYYY  ...yyyyyy.  .dddddddd.  rrnnnnnnrr  BWddddWWWB  .mmmmmmmm.",
    "..........  .gg.......  .yyyyyyyy.  ....yyyyy.  .y.y..y.y.  ..........  BWWWWWWWWB  .mmmmmmmm.",
], [
  // Program     File        Save        Load        Rewind      Record      Camera      Cheats
    ".WWWWWW...  .dddddd...  ....GG....  ....cc....  ....c....c  ...rrrr...  ...www....  .RR...RR..",
    ".WWWWWWw..  .d....dd..  ....GG....  ...cccc...  ...cc...cc  .rrRRrrrr.  .wwwwwww..  RWRR.RRRr.",
    ".WbbbWWww.  .d....ddd.  ..GGGGGG..  ..cccccc..  ..ccc..ccc  .rRWRrrrr.  wwwwnnwwYw  RWRRRRRRr.",
    ".WWWWWWWW.  .d......d.  ...GGGG...  ....cc....  .cccc.cccc  rrRRrrrrrr  wwwnccnwww  RRRRRRRRr.",
    ".WbbbbbbW.  .d......d.  w...GG...w  w...cc...w  cccccccccc  rrrrrrrrrr  wwncWccnww  RRRRRRRrr.",
    ".WWWWWWWW.  .d......d.  w........w  w........w  .cccc.cccc  rrrrrrrrrr  wwnccccnww  .RRRRRrr..",
    ".WbbbbWWW.  .d......d.  wwwwwwwwww  wwwwwwwwww  ..ccc..ccc  .rrrrrrrr.  wwwnccnwww  ..RRRrr...",
    ".WWWWWWWW.  .d......d.  wwwwwwwrww  wwwwwwwrww  ...cc...cc  .rrrrrrrr.  wwwwnnwwww  ...Rrr....",
    ".WWWWWWWW.  .dddddddd.  .dddddddd.  .dddddddd.  ....c....c  ...rrrr...  .dddddddd.  ....r.....",
], [
  // Settings    Picture     Sound       Controls    Machine     FullScreen  Paste       Copy
    "..Y.......  wwwwwwwwww  ....w...c.  ....RR....  .w.w..w.w.  ccc....ccc  ...www....  dddddd....",
    "wwYwwwwwww  wccccccYYw  ...ww.c..c  ...RWRr...  gggggggggg  c........c  yyywwwyyy.  dddddd....",
    "..Y.......  wccccccYYw  ..www..c.c  ...RRrr...  gGGGGGGGGg  c........c  yyyyyyyyy.  dddWWWWWWW",
    ".......c..  wccGcccccw  wwwww..c.c  ....rr....  gGWGGGGGGg  ...wwww...  yyyWWWWWWW  dddWbbbbbW",
    "wwwwwwwcww  wcGGGccGcw  wwwww..c.c  ....ww....  gGGGGGGGGg  ...wwww...  yyyWbbbbbW  dddWWWWWWW",
    ".......c..  wGGGGGGGGw  wwwww..c.c  ....ww.YY.  gGGGGGGGGg  ...wwww...  yyyWWWWWWW  dddWbbbbbW",
    "....R.....  wwwwwwwwww  ..www..c.c  .wwwwwwwww  gGGGGGGGGg  c........c  yyyWbbbWWW  dddWWWWWWW",
    "wwwwRwwwww  ....dd....  ...ww.c..c  wwwwwwwwww  gggggggggg  c........c  yyyWWWWWWW  ...WbbbWWW",
    "....R.....  ..dddddd..  ....w...c.  dddddddddd  .w.w..w.w.  ccc....ccc  ...WWWWWWW  ...WWWWWWW",
], [
  // Keys        Reset       Quit        Tick        Eject       Clock       Rabbit
    "..........  ...YYYY..Y  ....RR....  ..........  ....WW....  ...WWWW...  .WW....WW.",
    "wwwwwwwwww  ..YYYYYYYY  .R..RR..R.  ........GG  ...WWWW...  .WWWWnWWW.  .WR....RW.",
    "wnwnwnwnnw  .YY....YYY  RR..RR..RR  .......GGG  ..WWWWWW..  .WWWWnWWW.  .WR....RW.",
    "wwwwwwwwww  .YY...YYYY  RR..RR..RR  ......GGG.  .WWWWWWWW.  WWWWWnWWWW  .WWWWWWWW.",
    "wnnwnwnwnw  .YY.......  RR..RR..RR  GG...GGG..  WWWWWWWWWW  WWWWWnnnWW  WWWWWWWWWW",
    "wwwwwwwwww  .yy.....yy  rr......rr  GGG.GGG...  ..........  WWWWWWWWWW  WWkWWWWkWW",
    "wwnnnnnnww  .yy....yy.  rr......rr  .GGGGG....  wwwwwwwwww  .WWWWWWWW.  WRWWRRWWRW",
    "wwwwwwwwww  ..yyyyyy..  .rrr..rrr.  ..GGG.....  wwwwwwwwww  .wWWWWWWw.  WWWWWWWWWW",
    "..........  ...yyyy...  ..rrrrrr..  ...G......  ..........  ...wwww...  .WWWWWWWW.",
]];
