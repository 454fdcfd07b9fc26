use crate::Error;
use crate::codemon::MAX_PARTY;
use crate::input::Json;
use crate::scenario::read_version;

/// All that a player has decided in a cup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub seed: u32,
    /// Indices into the offer.
    pub draft: Vec<usize>,
    /// After each round, an index into its picks. `None` is -1 in a document.
    pub picks: Vec<Option<usize>>,
}

impl Choices {
    pub fn read(json: &Json) -> Result<Choices, Error> {
        read_version(json)?;
        let fields = json.object(&["seed", "draft", "picks", "version"])?;
        let index = |json: &Json| json.number(0..=u32::MAX).map(|index| index as usize);
        let pick = |json: &Json| if matches!(json, Json::Number(-1.0)) { Ok(None) } else { index(json).map(Some) };
        Ok(Choices {
            seed: fields.required("seed", |seed| seed.number(0..=u32::MAX))?,
            draft: fields.optional("draft", |draft| draft.list(MAX_PARTY, index))?.unwrap_or_default(),
            picks: fields.optional("picks", |picks| picks.list(usize::MAX, pick))?.unwrap_or_default(),
        })
    }
}
