/**
 * The pictures that our own content asks for. Any may end in a dye, as `scroll-blue` does. A pack may name others, so
 * a renderer needs a fallback for each layer.
 */
const words = (text: string): readonly string[] => text.trim().split(/\s+/);

export const LOOKS = {
  /** The mood of a whole floor: its palette. The looks of ground are the ids in `terrain.ts`. */
  regions: words('cellar garden cistern forge lair'),
  /** The first four are the classes of hero. `fallen` is a hero who waits to be revived. */
  creatures: words(`
    hero ranger mage priest fallen hermit shopkeeper mercenary spirit-wolf hawk decoy sheep
    rat bat kobold slime slimelet fungus beetle moth cutpurse drunkard mimic rat-king
    snake goblin-archer wolf spider monkey boar wasp hive flytrap dryad scarecrow shaman porcupine pixie bear briar-queen
    toad eel skeleton bloat crab leech jellyfish siren drowned troll undine crocodile wisp kraken tentacle
    imp ogre golem samurai salamander gunner turret walking-bomb drummer lodestone gargoyle minotaur colossus
    wraith vampire necromancer whelp cultist egg basilisk mirror-knight assassin watcher mummy reaper dragon`),
  items: words(`
    gold dagger sword spear axe maul katana mace staff whip flail scythe bow crossbow dart net caltrops
    leather mail plate robe cloak shield spiked-shield helm hood gauntlets ring amulet
    herb bandage meat mushroom ale potion bomb horn hourglass scroll book wand crown`),
  objects: words(`
    stairs-down stairs-up chest urn powder-barrel keg fountain shrine anvil brazier bones web
    cauldron lectern coffin gong crystal
    trap-spikes trap-fire trap-gas trap-teleport trap-alarm trap-jaws trap-frost trap-shock trap-flood trap-summon`),
  /** They lie over the ground for a few turns. `warning` marks a cell that is about to be struck. */
  fields: words('fire gas spores oil halo warning'),
  /** Badges for the effects on a creature. `armed` is a monster with a weapon in hand. */
  marks: words(`
    asleep poisoned burning frozen stunned webbed drunk afraid blind hasted slowed armed shielded healing
    wet bleeding marked silenced unseen charmed enraged weakened mirrored`),
  /** What a `Cue` is made of; its `shape` says how it moves. */
  cues: words(`
    strike hit miss heal death arrow stone flask flame frost lightning venom web magic blast teleport water holy
    level-up pickup gold alert shatter`),
} as const;
