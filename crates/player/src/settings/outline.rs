//! Where each table and each `name = value` stands in the text of a valid settings file.

use std::ops::Range;

use toml_parser::Source;
use toml_parser::parser::{Event, EventKind, parse_document};

/// The top of the file, a `[section]` or an `{ inline table }`.
pub struct Table {
    /// Its names, from the top of the file down.
    pub path: Vec<String>,
    pub is_inline: bool,
    /// Its heading or its opening brace. Empty for the top.
    pub opening: Range<usize>,
}

/// One `name = value`, whose name may be dotted.
pub struct Statement {
    /// Its names, from the top of the file down.
    pub path: Vec<String>,
    /// Its place in [`Outline::tables`].
    pub table: usize,
    pub start: usize,
    pub value: Range<usize>,
}

/// Each list is in the order of the file.
pub struct Outline {
    pub tables: Vec<Table>,
    pub statements: Vec<Statement>,
    pub comments: Vec<Range<usize>>,
    pub commas: Vec<usize>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let (source, mut events) = (Source::new(text), Vec::<Event>::new());
        parse_document(&source.lex().into_vec(), &mut events, &mut ());
        let mut tables = vec![Table { path: Vec::new(), is_inline: false, opening: 0..0 }];
        let (mut statements, mut comments, mut commas) =
            (Vec::<Statement>::new(), Vec::new(), Vec::new());
        // The names read so far and where they began, and the statements whose values are unfinished.
        let (mut names, mut start, mut open) = (Vec::new(), None, Vec::new());
        let (mut table, mut array_depth) = (0, 0);
        for event in events {
            let span = event.span().start()..event.span().end();
            match event.kind() {
                EventKind::StdTableOpen => start = Some(span.start),
                EventKind::SimpleKey => {
                    let mut name = String::new();
                    source.get(event).into_iter().for_each(|it| it.decode_key(&mut name, &mut ()));
                    names.push(name);
                    start.get_or_insert(span.start);
                }
                EventKind::StdTableClose => {
                    let opening = start.take().unwrap_or_default()..span.end;
                    table = tables.len();
                    tables.push(Table { path: names.split_off(0), is_inline: false, opening });
                }
                EventKind::KeyValSep => {
                    let path = [tables[table].path.clone(), names.split_off(0)].concat();
                    let start = start.take().unwrap_or_default();
                    open.push(statements.len());
                    statements.push(Statement { path, table, start, value: 0..0 });
                }
                EventKind::Comment => comments.push(span),
                EventKind::ValueSep => commas.push(span.start),
                kind => {
                    let Some(statement) = open.last().map(|&index| &mut statements[index]) else {
                        continue;
                    };
                    match kind {
                        EventKind::ArrayOpen => array_depth += 1,
                        EventKind::ArrayClose => array_depth -= 1,
                        EventKind::InlineTableOpen => {
                            let (path, opening) = (statement.path.clone(), span.clone());
                            table = tables.len();
                            tables.push(Table { path, is_inline: true, opening });
                        }
                        EventKind::InlineTableClose => table = statement.table,
                        EventKind::Scalar => {}
                        _ => continue,
                    }
                    let is_first = statement.value.is_empty();
                    statement.value =
                        if is_first { span.start } else { statement.value.start }..span.end;
                    if array_depth == 0 && kind != EventKind::InlineTableOpen {
                        open.pop();
                    }
                }
            }
        }
        Self { tables, statements, comments, commas }
    }
}
