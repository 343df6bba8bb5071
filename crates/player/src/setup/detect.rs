//! Choosing a mapper when the user has not: by the list of known cartridges, the code, and trials.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use msx1_machine::slots::{Cartridge, CartridgeError, Mapper, Reason, SharedImage};

use super::KnownCartridge;
use super::trial::{COMMON_MAPPERS, CRASH_COST, Trial};

/// Frames from power-on for the one run that every cartridge gets.
const FIRST_RUN_FRAMES: u64 = 30;
/// The most frames from power-on for each mapper, when several are tried.
const TRIAL_FRAMES: u64 = 100;

/// A mapper that scores this much more than every other is no guess.
const CLEAR_LEAD: i32 = 3;

/// The boards that are tried if the program crashes on all the common ones, or fits none.
/// [`Mapper::Zemina90`] is not among them, and needs a tag or the user's choice.
const RARE_MAPPERS: &[Mapper] = &[
    Mapper::Generic8,
    Mapper::Generic16,
    Mapper::RType,
    Mapper::Zemina80,
    Mapper::Zemina126,
    Mapper::Zemina25,
    Mapper::Ascii16X,
    Mapper::Yamanooto,
    Mapper::Neo16,
    Mapper::Neo8,
];

/// A cartridge, and what running it showed.
pub struct Detection {
    pub cartridge: Cartridge,
    /// Best first. It is empty if no mappers had to be compared.
    pub trials: Vec<Trial>,
    /// What the program did that needs an MSX2.
    pub msx2_sign: Option<&'static str>,
}

impl Detection {
    /// Keeps the mapper that `cartridge` has.
    pub fn of_chosen(cartridge: Cartridge) -> Self {
        let msx2_sign = Trial::run(&cartridge, FIRST_RUN_FRAMES).msx2_sign();
        Self { cartridge, trials: Vec::new(), msx2_sign }
    }

    /// Takes the board of a known cartridge, if that is emulated.
    pub fn of_known(image: &SharedImage, known: KnownCartridge) -> Option<Self> {
        let listed = Cartridge::with_shared(image.clone(), known.mapper()?, Reason::Known).ok()?;
        // The list does not tell a BASIC program, which must not be mirrored, from other images.
        let basic =
            listed.needs_basic().then(|| Cartridge::detect_shared(image.clone()).ok()).flatten();
        let cartridge = basic.filter(|it| it.reason() == Reason::BasicProgram).unwrap_or(listed);
        Some(Self { cartridge, trials: Vec::new(), msx2_sign: None })
    }

    /// Takes the board of the cartridge that `image` was patched from, unless the patch is for another.
    pub fn of_patched(image: &SharedImage, original: KnownCartridge) -> Option<Self> {
        let mapper = original.mapper().filter(|&mapper| mapper != Mapper::Mirrored)?;
        let cartridge =
            Cartridge::with_shared(image.clone(), mapper, Reason::KnownOriginal).ok()?;
        cartridge.header().is_some().then(|| Self::of_suggested(cartridge))
    }

    /// Takes the mapper that the image's size and code suggest, and tries others if that is in doubt.
    pub fn of_image(image: &SharedImage) -> Result<Self, CartridgeError> {
        match Cartridge::detect_shared(image.clone()) {
            Ok(suggested) => Ok(Self::of_suggested(suggested)),
            Err(error @ (CartridgeError::NoHeader | CartridgeError::TooLargeForMapper { .. })) => {
                let ranked = ranked(try_each(image, RARE_MAPPERS, None));
                let best = ranked.first().filter(|(_, it)| it.needed_banks() && !it.has_crashed());
                Ok(Self::of_winner(best.ok_or(error)?.0.clone(), ranked))
            }
            Err(error) => Err(error),
        }
    }

    fn of_suggested(suggested: Cartridge) -> Self {
        let is_weak = has_weak_evidence(&suggested);
        let first = Trial::run(&suggested, if is_weak { TRIAL_FRAMES } else { FIRST_RUN_FRAMES });
        let is_in_doubt = match suggested.reason() {
            Reason::Signature(_) | Reason::BasicProgram => false,
            Reason::Stores { .. } => first.has_crashed() || first.seeks_sram(),
            Reason::KnownOriginal => first.has_crashed() || first.seeks_banks(),
            _ => is_weak || first.seeks_banks(),
        };
        if !is_in_doubt {
            return Self { cartridge: suggested, trials: Vec::new(), msx2_sign: first.msx2_sign() };
        }

        let first = if is_weak { first } else { Trial::run(&suggested, TRIAL_FRAMES) };
        let (image, tried) = (suggested.shared_image(), Some(suggested.mapper()));
        let mut results = vec![(suggested.clone(), first.clone())];
        results.extend(try_each(image, COMMON_MAPPERS, tried));
        if is_weak && results.iter().all(|(_, trial)| trial.has_crashed()) {
            results.extend(try_each(image, RARE_MAPPERS, tried));
        }
        let results = ranked(results);
        let overturns = |(_, trial): &&(Cartridge, Trial)| overturns(trial, &first, &suggested);
        let chosen =
            results.first().filter(overturns).map_or(&suggested, |(cartridge, _)| cartridge);
        Self::of_winner(chosen.clone(), results)
    }

    /// Settles the reason for `chosen`, and gives it SRAM if the program uses some.
    fn of_winner(chosen: Cartridge, mut results: Vec<(Cartridge, Trial)>) -> Self {
        let index = results.iter().position(|(it, _)| it.mapper() == chosen.mapper());
        let (mut cartridge, mut trial) = results.remove(index.unwrap_or_default());
        let leads = results.iter().all(|(_, rival)| trial.score() >= rival.score() + CLEAR_LEAD);
        let mut is_clear = leads && !trial.has_crashed();
        let with_sram = if trial.seeks_sram() { sram_boards(cartridge.mapper()) } else { &[] };
        let mut with_sram = try_each(cartridge.shared_image(), with_sram, None);
        if let Some(better) = with_sram.find(|(_, it)| it.has_stored() && !it.has_crashed()) {
            results.insert(0, (cartridge, trial));
            (cartridge, trial) = better;
            is_clear = true;
        }
        let is_outscored = results.iter().any(|(_, rival)| rival.score() > trial.score());
        let new_reason = match cartridge.is_guess() {
            true => is_clear.then_some(Reason::Trial),
            false => (is_outscored && has_weak_evidence(&cartridge)).then_some(Reason::CloseTrial),
        };
        if let Some(reason) = new_reason {
            let (image, mapper) = (cartridge.shared_image().clone(), cartridge.mapper());
            cartridge = Cartridge::with_shared(image, mapper, reason).unwrap_or(cartridge);
        }
        let msx2_sign = trial.msx2_sign();
        let trials = [trial].into_iter().chain(results.into_iter().map(|(_, it)| it)).collect();
        Self { cartridge, trials, msx2_sign }
    }
}

/// Whether the size and the code of an image leave its mapper open.
fn has_weak_evidence(cartridge: &Cartridge) -> bool {
    match cartridge.reason() {
        Reason::Overdump => true,
        // A board with banks shows the start of the image, so it needs the header there.
        Reason::FillsSlot => cartridge.image().starts_with(b"AB"),
        _ => cartridge.is_guess(),
    }
}

/// Whether `rival` did enough better than `first`, the trial of the `suggested` mapper, to replace it.
fn overturns(rival: &Trial, first: &Trial, suggested: &Cartridge) -> bool {
    let lead = rival.score() - first.score();
    if has_weak_evidence(suggested) {
        lead > 0 && (rival.has_switched_cleanly() || suggested.mapper().has_banks())
    } else {
        // Small games write to their ROM to spoil copies in RAM, or in search of RAM or an SCC.
        let is_needed = rival.needed_banks() || !rival.mapper().has_banks();
        lead >= CRASH_COST && is_needed && !rival.has_crashed()
    }
}

/// The boards that are `mapper` with SRAM, the roomiest first.
fn sram_boards(mapper: Mapper) -> &'static [Mapper] {
    match mapper {
        Mapper::Ascii8 => &[Mapper::Ascii8Sram8, Mapper::Wizardry],
        Mapper::Ascii16 => &[Mapper::Ascii16Sram8],
        _ => &[],
    }
}

/// Runs the image on each board that holds it and shows its header, but for one that was `tried`.
fn try_each(
    image: &SharedImage,
    mappers: &'static [Mapper],
    tried: Option<Mapper>,
) -> impl Iterator<Item = (Cartridge, Trial)> + use<> {
    let untried = mappers.iter().copied().filter(|&mapper| Some(mapper) != tried);
    let insert = |mapper| Cartridge::with_shared(image.clone(), mapper, Reason::CloseTrial).ok();
    let cartridges: Vec<_> =
        untried.filter_map(insert).filter(|it| it.header().is_some()).collect();
    cartridges.into_iter().map(|cartridge| {
        let trial = Trial::run(&cartridge, TRIAL_FRAMES);
        (cartridge, trial)
    })
}

/// Sorts by score, best first. Equals keep their order.
fn ranked(results: impl IntoIterator<Item = (Cartridge, Trial)>) -> Vec<(Cartridge, Trial)> {
    let mut results = Vec::from_iter(results);
    results.sort_by_key(|(_, trial)| Reverse(trial.score()));
    results
}
