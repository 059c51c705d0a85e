//! Keeps each page's puzzle: in memory while the app is open, in the address, and in storage.
//!
//! Storage holds the puzzle that was last on each page, and a draft for each line of the user's
//! own work. A link or an example starts a new line, so it never writes over the old one.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::storage::{self, DRAFTS, Stored};
use super::{address, now};
use crate::puzzles::registry::Kind;
use crate::workbench::bench::{Bench, Cause};
use crate::workbench::link::{Link, Route};
use crate::workbench::notebook::Entry;

/// Browsers limit how often the address may change.
const INTERVAL_MILLIS: u32 = 500;
/// A larger puzzle is written only once edits settle, since writing it takes a frame or more.
const LARGEST_WRITTEN_AT_ONCE: usize = 2_000;
pub const DRAFTS_KEPT: usize = 20;

struct Page {
    bench: Bench,
    /// False if its stored puzzle could not be read, and so must not be written over.
    may_store: bool,
    /// The revision and name that storage holds.
    stored: Option<(u32, String)>,
    /// A line of work, and the key of its draft.
    draft: Option<(u32, String)>,
}

#[derive(Default)]
struct Keeper {
    pages: BTreeMap<&'static str, Page>,
    /// The page with changes that are not yet written.
    unwritten: Option<&'static str>,
    /// A link too long for the address, on its way to its page.
    handed_over: Option<Link>,
    timer: Option<Timeout>,
    on_trouble: Option<Rc<dyn Fn(String)>>,
}

thread_local! {
    static KEEPER: RefCell<Keeper> = RefCell::default();
}

pub fn on_trouble(listener: impl Fn(String) + 'static) {
    KEEPER.with_borrow_mut(|keeper| keeper.on_trouble = Some(Rc::new(listener)));
}

fn report(trouble: String) {
    if let Some(listener) = KEEPER.with_borrow(|keeper| keeper.on_trouble.clone()) {
        listener(trouble);
    }
}

/// Goes to `link`, however long its puzzle is.
pub fn visit(link: Link) {
    flush();
    let hash = link.address();
    KEEPER.with_borrow_mut(|keeper| keeper.handed_over = Some(link));
    address::go_to(&hash);
}

/// The bench for `link`, over whatever was last on its page.
pub async fn open(link: &Link) -> Bench {
    let slug = link.kind.slug;
    let handed_over =
        KEEPER.with_borrow_mut(|keeper| keeper.handed_over.take()).filter(|handed| handed.kind == link.kind);
    let link = handed_over.as_ref().unwrap_or(link);
    if link.view.is_embedded {
        return Bench::opened(link, None);
    }
    if let Some(last) = KEEPER.with_borrow(|keeper| keeper.pages.get(slug).map(|page| page.bench.clone())) {
        return Bench::opened(link, Some(last));
    }
    let last = load(link.kind).await.inspect_err(|trouble| report(trouble.clone()));
    let may_store = last.is_ok();
    let bench = Bench::opened(link, last.ok().flatten());
    KEEPER.with_borrow_mut(|keeper| {
        keeper
            .pages
            .insert(slug, Page { bench: bench.clone(), may_store, stored: Some((0, String::new())), draft: None })
    });
    bench
}

async fn load(kind: &Kind) -> Stored<Option<Bench>> {
    let Some(entry) = storage::get(&last_key(kind.slug)).await? else { return Ok(None) };
    let puzzle =
        entry.read().and_then(|puzzle| if puzzle.kind() == kind { Ok(puzzle) } else { Err("is damaged".to_owned()) });
    Ok(Some(Bench { name: entry.name, ..Bench::new(puzzle.map_err(|reason| storage::unreadable(&reason))?) }))
}

fn last_key(slug: &str) -> String {
    format!("last/{slug}")
}

/// Takes note of the latest state of a page, and writes it soon.
pub fn keep(bench: &Bench) {
    let slug = bench.kind().slug;
    if bench.view.is_embedded {
        return;
    }
    if KEEPER
        .with_borrow(|keeper| keeper.pages.get(slug).is_some_and(|page| page.bench.line_of_work != bench.line_of_work))
    {
        write(false);
    }
    let is_resting = KEEPER.with_borrow_mut(|keeper| {
        keeper.pages.entry(slug).and_modify(|page| page.bench = bench.clone());
        keeper.unwritten = Some(slug);
        keeper.timer.is_none()
    });
    if bench.puzzle().size() > LARGEST_WRITTEN_AT_ONCE {
        wait();
    } else if is_resting {
        flush();
    }
}

fn wait() {
    let timer = Timeout::new(INTERVAL_MILLIS, || {
        KEEPER.with_borrow_mut(|keeper| keeper.timer = None);
        flush();
    });
    KEEPER.with_borrow_mut(|keeper| keeper.timer = Some(timer));
}

/// Writes now whatever is waiting.
pub fn flush() {
    write(true);
}

/// Writes whatever is waiting, but leaves the address alone: it is already another page's.
pub fn leave() {
    write(false);
}

fn write(with_address: bool) {
    let Some(bench) = KEEPER.with_borrow_mut(|keeper| Some(keeper.pages.get(keeper.unwritten.take()?)?.bench.clone()))
    else {
        return;
    };
    let (kind, text) = (bench.kind(), bench.puzzle().to_string());
    // A link that could not be opened stays in the address, for the user to look at.
    let is_refused_link = bench.refusal.as_ref().is_some_and(|refusal| refusal.cause == Cause::Link);
    let page = Route::parse(address::hash().split('?').next().unwrap_or_default());
    let is_here = matches!(page, Route::Puzzle(link) if link.kind == kind);
    if with_address
        && is_here
        && !is_refused_link
        && address::replace(&Link { view: bench.view.clone(), ..Link::to(kind, text.clone()) }.address()).is_err()
    {
        KEEPER.with_borrow_mut(|keeper| keeper.unwritten = Some(kind.slug));
    }
    wait();

    let keys =
        KEEPER.with_borrow_mut(|keeper| keeper.pages.get_mut(kind.slug).map(Page::keys_to_write)).unwrap_or_default();
    let entry = Entry { puzzle: kind.slug.to_owned(), name: bench.name.clone(), text, time: now() };
    spawn_local(async move { store(keys, entry).await.unwrap_or_else(report) });
}

impl Page {
    fn keys_to_write(&mut self) -> Vec<String> {
        let (bench, slug) = (&self.bench, self.bench.kind().slug);
        let state = Some((bench.revision, bench.name.clone()));
        if std::mem::replace(&mut self.stored, state.clone()) == state {
            return Vec::new();
        }
        let mut keys: Vec<String> = self.may_store.then(|| last_key(slug)).into_iter().collect();
        if bench.is_own_work {
            self.draft.take_if(|(line, _)| *line != bench.line_of_work);
            keys.push(
                self.draft
                    .get_or_insert_with(|| (bench.line_of_work, storage::new_key(&format!("{DRAFTS}{slug}/"))))
                    .1
                    .clone(),
            );
        }
        keys
    }
}

async fn store(keys: Vec<String>, entry: Entry) -> Stored<()> {
    for key in &keys {
        storage::put(key, entry.clone()).await?;
    }
    if keys.iter().any(|key| key.starts_with(DRAFTS)) {
        for old in storage::keys(&format!("{DRAFTS}{}/", entry.puzzle)).await?.iter().rev().skip(DRAFTS_KEPT) {
            // One that cannot be read may be a newer version's, and is not ours to remove.
            if !keys.contains(old) && storage::get(old).await.is_ok() {
                storage::delete(old).await?;
            }
        }
    }
    Ok(())
}
