//! A half-built house as it is kept. The form is frozen: a new field needs a default.

use serde::{Deserialize, Serialize};

use super::builder::{Builder, Level, Mention, Opening, Original};
use super::file::is_key;
use super::kind::RoomKind;
use super::plan::{Door, MOST_ROOMS, MOST_STOREYS, Room, RoomPlan, tidy_name};

#[derive(Serialize, Deserialize)]
pub struct Draft {
    name: String,
    rooms: Vec<DraftRoom>,
    /// Like every other number for a room, by places in `rooms`.
    doors: Vec<[usize; 2]>,
    /// Where there is no `agenda`, the rooms from this one on have yet to be asked about.
    finished: usize,
    /// Rooms of the last answer that are not built yet. Their storeys count from the room that they
    /// open off. This is only read, since a doubtful room is now built at once.
    waiting: Vec<DraftRoom>,
    added: Vec<usize>,
    #[serde(default)]
    agenda: Option<Vec<usize>>,
    /// One for each door.
    #[serde(default)]
    directions: Vec<Option<String>>,
    #[serde(default)]
    start: Option<usize>,
    #[serde(default)]
    way_out: Option<usize>,
    /// The name and the text of the file that is being edited.
    #[serde(default)]
    original: Option<(String, String)>,
}

/// Kinds, toys and items are as in a house's file.
#[derive(Serialize, Deserialize)]
struct DraftRoom {
    kind: Option<String>,
    name: Option<String>,
    storey: i32,
    #[serde(default)]
    key: Option<String>,
    #[serde(default)]
    word: Option<String>,
    #[serde(default)]
    doubtful: bool,
    #[serde(default)]
    bin: bool,
    #[serde(default)]
    toy: Option<String>,
    #[serde(default)]
    items: Vec<String>,
}

impl Draft {
    pub fn of(Builder { plan, doubts, agenda, latest, original }: &Builder) -> Self {
        let rooms = plan.rooms.iter().enumerate().map(|(index, room)| DraftRoom {
            kind: Some(room.kind.as_ref().to_owned()),
            name: room.name.clone(),
            storey: room.storey,
            key: Some(room.id.clone()),
            word: room.word.clone(),
            doubtful: doubts.contains(&Room(index)),
            bin: room.has_bin,
            toy: room.toy.map(|toy| toy.as_ref().to_owned()),
            items: room.items.iter().map(|item| item.as_ref().to_owned()).collect(),
        });
        let direction = |door: &Door| Some(door.direction?.as_ref().to_owned());
        Self {
            name: plan.name.clone().unwrap_or_default(),
            rooms: rooms.collect(),
            doors: plan.doors.iter().map(|door| [door.from.0, door.to.0]).collect(),
            finished: agenda.iter().min().map_or(plan.rooms.len(), |room| room.0),
            waiting: Vec::new(),
            added: latest.iter().filter(|it| it.is_new).map(|it| it.to.0).collect(),
            agenda: Some(agenda.iter().map(|room| room.0).collect()),
            directions: plan.doors.iter().map(direction).collect(),
            start: plan.start.map(|room| room.0),
            way_out: plan.way_out.map(|room| room.0),
            original: original.clone().map(|Original { name, text }| (name, text)),
        }
    }

    /// Nothing, if no answers could have led to it.
    pub fn restore(self) -> Option<Builder> {
        let count = self.rooms.len();
        let agenda = self.agenda.unwrap_or_else(|| (self.finished..count).collect());
        let places = self.doors.iter().flatten().chain(&self.added).chain(&agenda);
        let is_sound = count <= MOST_ROOMS
            && self.finished <= count
            && (self.finished < count || count == 0 || self.waiting.is_empty())
            && places.chain(&self.start).chain(&self.way_out).all(|room| *room < count)
            && self.doors.iter().all(|[from, to]| from != to);
        is_sound.then_some(())?;
        let mut builder = Builder::default();
        builder.plan.name = tidy_name(&self.name);
        builder.original =
            self.original.map(|(name, text)| Original { name: printable(name), text });
        for room in self.rooms {
            room.restore(&mut builder)?;
        }
        for (index, [from, to]) in self.doors.into_iter().enumerate() {
            let direction = self.directions.get(index).and_then(Option::as_deref);
            let direction = direction.map(str::parse).transpose().ok()?;
            builder.plan.doors.push(Door { from: Room(from), to: Room(to), direction });
        }
        (builder.plan.start, builder.plan.way_out) = (self.start.map(Room), self.way_out.map(Room));
        builder.agenda = agenda.into_iter().map(Room).collect();
        for to in self.added.into_iter().map(Room) {
            let from = builder.plan.doors_of(to).map(|(beyond, _)| beyond).find(|it| *it < to);
            builder.latest.push(Opening { from, to, is_new: true });
        }
        let has_waited = !self.waiting.is_empty();
        for room in self.waiting {
            builder.build(&room.mention()?, builder.agenda.front().copied()).ok();
        }
        if has_waited && builder.agenda.len() > 1 {
            builder.agenda.pop_front();
        }
        let is_whole =
            builder.is_empty() || builder.reach(Room(0), None).len() == builder.plan.rooms.len();
        (is_whole && !builder.title().is_empty()).then_some(builder)
    }
}

impl DraftRoom {
    fn restore(self, builder: &mut Builder) -> Option<Room> {
        let kind = self.kind?.parse().ok()?;
        let key = self.key.unwrap_or_else(|| builder.free_key(kind));
        let is_free = builder.plan.rooms.iter().all(|room| room.id != key);
        (is_key(&key) && is_free && is_storey(self.storey)).then_some(())?;
        let room = RoomPlan {
            name: self.name.map_or(Some(None), |name| tidy_name(&name).map(Some))?,
            word: self.word.and_then(|word| tidy_name(&word)),
            has_bin: self.bin,
            toy: self.toy.map(|toy| toy.parse()).transpose().ok()?,
            items: self.items.iter().map(|item| item.parse().ok()).collect::<Option<_>>()?,
            ..RoomPlan::new(key, kind, self.storey)
        };
        Some(builder.push(room, self.doubtful))
    }

    fn mention(self) -> Option<Mention> {
        let kind = self.kind.map(|kind| kind.parse()).transpose().ok()?;
        is_storey(self.storey).then(|| Mention {
            is_sure: kind.is_some(),
            name: self.name.map(printable),
            level: (self.storey != 0).then_some(Level::Rise(self.storey)),
            ..Mention::of(kind.unwrap_or(RoomKind::Bedroom), "")
        })
    }
}

fn is_storey(storey: i32) -> bool {
    (-MOST_STOREYS..=MOST_STOREYS).contains(&storey)
}

fn printable(text: String) -> String {
    text.replace(char::is_control, " ")
}
