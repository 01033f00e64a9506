/* The words for each kind of episode. In a pattern, "{a}" is who did it and "{b}" whom it befell.
 *
 * English patterns are in the past tense and have no "was" or pronoun for a name, so that they hold
 * for one or many. They claim no more than the deed does: no weapon, mount, motive or weather. */
#include "report/story/story-private.h"

#include "report/story/mj-namer.h"

/* Translators: the patterns in this file are clauses of a battle's story, without a capital or a
 * full stop. {a} did the deed, and it befell {b}. The plural form is for a first name that is
 * plural. See docs/translating.md. */
STORY_PATTERNS(ARRIVED, MJ_AGREEING("{b} came on to the field"), MJ_AGREEING("{b} arrived"),
               MJ_AGREEING("{b} joined the battle"));
STORY_PATTERNS(RETURNED, MJ_AGREEING("{b} returned to the fight"));
STORY_PATTERNS(RALLIED, MJ_AGREEING("{b} rallied"), MJ_AGREEING("{b} recovered some order"));
STORY_PATTERNS(BALKED, MJ_AGREEING("{b} hung back"), MJ_AGREEING("{b} hesitated"),
               MJ_AGREEING("{b} would not stir"));
STORY_PATTERNS(SHIFTED, MJ_AGREEING("{b} manoeuvred"), MJ_AGREEING("{b} changed position"),
               MJ_AGREEING("{b} moved to new ground"));
STORY_PATTERNS(ADVANCED, MJ_AGREEING("{b} advanced"), MJ_AGREEING("{b} came on"),
               MJ_AGREEING("{b} pressed forward"), MJ_AGREEING("{b} moved up"),
               MJ_AGREEING("{b} pushed on towards the enemy"));
STORY_PATTERNS(WITHDREW, MJ_AGREEING("{b} drew back"),
               MJ_AGREEING("{b} pulled away from the enemy"));

/* With no enemy's hand in it. */
STORY_PATTERNS(WAVERED, MJ_AGREEING("{b} wavered"));
STORY_PATTERNS(SUFFERED, MJ_AGREEING("{b} took casualties"), MJ_AGREEING("losses told on {b}"));
STORY_PATTERNS(THINNED, MJ_AGREEING("losses thinned the ranks of {b}"),
               MJ_AGREEING("{b} counted a heavy cost"), MJ_AGREEING("{b} dwindled"));
STORY_PATTERNS(FELL_BACK, MJ_AGREEING("{b} fell back"), MJ_AGREEING("{b} gave ground"));
STORY_PATTERNS(RAN, MJ_AGREEING("{b} turned tail"),
               MJ_AGREEING("{b} gave way and made for the rear"));
STORY_PATTERNS(BROKE, MJ_AGREEING("{b} broke and ran"));
STORY_PATTERNS(FLED, MJ_AGREEING("{b} fled the field"),
               MJ_AGREEING("{b} ran, and did not come back"));
STORY_PATTERNS(TAKEN, MJ_AGREEING("{b} fell into enemy hands"));
STORY_PATTERNS(ENDED, MJ_AGREEING("{b} ceased to count as a fighting force"),
               MJ_AGREEING("it was the end for {b}"),
               MJ_AGREEING("{b} dropped out of the fight for good"));
STORY_PATTERNS(GENERAL_FELL, MJ_AGREEING("{b} fell"));

/* {a} had hurt them before. */
STORY_PATTERNS(THINNED_BY, MJ_AGREEING("the harm done by {a} thinned the ranks of {b}"),
               MJ_AGREEING("{b} counted the cost of meeting {a}"));
STORY_PATTERNS(RAN_FROM, MJ_AGREEING("{b}, after rough handling by {a}, turned tail"),
               MJ_AGREEING("{b} had had enough of {a}, and made for the rear"),
               MJ_AGREEING("{b}, hard pressed by {a}, gave way"),
               MJ_AGREEING("{b} could face {a} no longer"),
               MJ_AGREEING("{b} broke off the fight with {a}"));
STORY_PATTERNS(FLED_FROM, MJ_AGREEING("{b}, battered by {a}, fled the field"),
               MJ_AGREEING("{b} had had enough of {a}, and left the field"));
STORY_PATTERNS(ENDED_BY, MJ_AGREEING("{b}, battered by {a}, could fight no more"),
               MJ_AGREEING("the damage done by {a} proved too much for {b}"),
               MJ_AGREEING("{b} succumbed to {a}"));
STORY_PATTERNS(GENERAL_FELL_TO, MJ_AGREEING("{b} did not recover from the blows of {a}"),
               MJ_AGREEING("{b}, worn down by {a}, fell at last"));

STORY_PATTERNS(SHOT_MISSED, MJ_AGREEING("{a} shot at {b} without effect"),
               MJ_AGREEING("{b} shrugged off the fire of {a}"),
               MJ_AGREEING("{a} shot at {b}, but did no harm"),
               MJ_AGREEING("fire from {a} made no impression on {b}"),
               MJ_AGREEING("{a} could not shake {b} by shooting"),
               MJ_AGREEING("{b} stood up to the shooting of {a}"));
STORY_PATTERNS(SHOT_TRADED, MJ_AGREEING("{a} exchanged fire with {b}"),
               MJ_AGREEING("{a} traded shots with {b}, and both took hits"),
               MJ_AGREEING("{a} fought a duel at range with {b}"));
STORY_PATTERNS(SHOT_UNSEEN, MJ_AGREEING("{a} shot at {b}, to what effect nobody could tell"),
               MJ_AGREEING("{b} came under fire from {a}"));
STORY_PATTERNS(UNSEEN, MJ_AGREEING("{a} fought {b}, at what cost nobody could tell"),
               MJ_AGREEING("{a} fought {b}"));
STORY_PATTERNS(SHOT_SHOOK, MJ_AGREEING("fire from {a} shook {b}"));
STORY_PATTERNS(SHOT_HURT, MJ_AGREEING("{a} found the range of {b}"),
               MJ_AGREEING("{b} took casualties from the shooting of {a}"),
               MJ_AGREEING("{a} galled {b} from a distance"), MJ_AGREEING("{a} scored hits on {b}"),
               MJ_AGREEING("{b} came under fire from {a}"));
STORY_PATTERNS(SHOT_MAULED, MJ_AGREEING("{a} poured a heavy fire into {b}"),
               MJ_AGREEING("{b} suffered badly under the shooting of {a}"),
               MJ_AGREEING("{a} raked {b}, with grim effect"),
               MJ_AGREEING("fire from {a} tore into {b}"));
STORY_PATTERNS(SHOT_BACK, MJ_AGREEING("fire from {a} drove back {b}"),
               MJ_AGREEING("{b} recoiled under the shooting of {a}"),
               MJ_AGREEING("{a} shot well enough to check {b}"),
               MJ_AGREEING("{b} gave ground under fire from {a}"),
               MJ_AGREEING("{a} shot at {b}, and forced a retreat"));
STORY_PATTERNS(SHOT_RAN, MJ_AGREEING("fire from {a} put {b} to flight"),
               MJ_AGREEING("{b} ran from the shooting of {a}"));
STORY_PATTERNS(SHOT_OFF, MJ_AGREEING("{a} drove {b} from the field"),
               MJ_AGREEING("{b} quit the field under fire from {a}"),
               MJ_AGREEING("the shooting of {a} sent {b} out of the battle"),
               MJ_AGREEING("{b} could bear the fire of {a} no longer, and fled the field"));
STORY_PATTERNS(SHOT_DOWN, MJ_AGREEING("{a} shot down {b}"),
               MJ_AGREEING("{b} fell to the shooting of {a}"),
               MJ_AGREEING("fire from {a} accounted for {b}"),
               MJ_AGREEING("{a} shot {b} to pieces"));
STORY_PATTERNS(GENERAL_SHOT, MJ_AGREEING("{b} fell to the shooting of {a}"),
               MJ_AGREEING("fire from {a} brought down {b}"));

STORY_PATTERNS(CHARGE_HELD, MJ_AGREEING("{a} closed with {b}, but neither would give ground"),
               MJ_AGREEING("{b} met the charge of {a}, and held"),
               MJ_AGREEING("{a} attacked {b}, to no result"));
STORY_PATTERNS(HELD, MJ_AGREEING("{a} could make no headway against {b}"),
               MJ_AGREEING("{b} held firm against {a}"),
               MJ_AGREEING("{a} struggled with {b}, and settled nothing"));
STORY_PATTERNS(BETTERED, MJ_AGREEING("{a} got the better of {b}"),
               MJ_AGREEING("{b} came off worse against {a}"));
STORY_PATTERNS(CHARGE_HURT, MJ_AGREEING("{a} charged {b} and drew blood"),
               MJ_AGREEING("{a} fell upon {b}"), MJ_AGREEING("{a} went in against {b}"),
               MJ_AGREEING("{b} took the charge of {a}, at some cost"));
STORY_PATTERNS(CHARGE_MAULED, MJ_AGREEING("{a} crashed into {b}"),
               MJ_AGREEING("{a} charged home and mauled {b}"),
               MJ_AGREEING("{b} reeled under the charge of {a}"));
STORY_PATTERNS(CHARGER_HURT, MJ_AGREEING("{b} charged {a}, and paid for it"),
               MJ_AGREEING("{a} punished an attack by {b}"));
STORY_PATTERNS(HURT, MJ_AGREEING("{a} pressed {b} hard"),
               MJ_AGREEING("{b} took casualties at the hands of {a}"),
               MJ_AGREEING("{a} wore away at {b}"), MJ_AGREEING("{a} landed blows on {b}"));
STORY_PATTERNS(MAULED, MJ_AGREEING("{a} mauled {b}"),
               MJ_AGREEING("{b} suffered badly at the hands of {a}"),
               MJ_AGREEING("{a} cut deep into {b}"));
STORY_PATTERNS(CHARGE_TRADED, MJ_AGREEING("{a} charged {b}, and both sides took losses"),
               MJ_AGREEING("{a} closed with {b}, who struck back"),
               MJ_AGREEING("{a} fell upon {b}, and met with hard blows in return"));
STORY_PATTERNS(TRADED, MJ_AGREEING("{a} traded blows with {b}"),
               MJ_AGREEING("{a} fought it out with {b}, at a cost to both"),
               MJ_AGREEING("{a} stood toe to toe with {b}"),
               MJ_AGREEING("losses mounted on both sides as {a} fought {b}"));
STORY_PATTERNS(OUTFOUGHT, MJ_AGREEING("{a} had the better of a costly melee with {b}"),
               MJ_AGREEING("{a} outfought {b}, though not without loss"),
               MJ_AGREEING("{b} hurt {a}, but came off worse"));
STORY_PATTERNS(CHARGE_PUSHED, MJ_AGREEING("{a} charged and drove back {b}"),
               MJ_AGREEING("{b} gave ground before the onset of {a}"),
               MJ_AGREEING("{a} went in hard and pushed back {b}"));
STORY_PATTERNS(REPULSED, MJ_AGREEING("{a} threw back {b}"),
               MJ_AGREEING("{b} charged {a}, only to be repulsed"),
               MJ_AGREEING("{a} beat off an attack by {b}"),
               MJ_AGREEING("{b} came on against {a}, and recoiled"));
STORY_PATTERNS(PUSHED, MJ_AGREEING("{a} forced back {b}"), MJ_AGREEING("{b} gave ground to {a}"),
               MJ_AGREEING("{a} threw back {b}"), MJ_AGREEING("{b} recoiled from {a}"));
STORY_PATTERNS(PUT_TO_FLIGHT, MJ_AGREEING("{a} put {b} to flight"),
               MJ_AGREEING("{b} turned and ran from {a}"), MJ_AGREEING("{a} sent {b} running"));
STORY_PATTERNS(ROUTED, MJ_AGREEING("{a} routed {b}"), MJ_AGREEING("{b} broke before {a}"));
STORY_PATTERNS(CHASED_OFF, MJ_AGREEING("{a} drove {b} from the field"),
               MJ_AGREEING("{b} quit the field, beaten by {a}"),
               MJ_AGREEING("{a} chased {b} out of the battle"));
STORY_PATTERNS(CHARGER_TAKEN, MJ_AGREEING("{b} attacked {a}, only to be taken prisoner"),
               MJ_AGREEING("{a} met an attack, and captured {b}"),
               MJ_AGREEING("a charge against {a} ended in captivity for {b}"));
STORY_PATTERNS(CAPTURED, MJ_AGREEING("{a} captured {b}"), MJ_AGREEING("{b} yielded to {a}"),
               MJ_AGREEING("{a} took {b} prisoner"), MJ_AGREEING("{b} fell into the hands of {a}"));
STORY_PATTERNS(CHARGE_DESTROYED, MJ_AGREEING("{a} charged and destroyed {b}"),
               MJ_AGREEING("the onset of {a} swept away {b}"),
               MJ_AGREEING("{a} charged home and cut down {b}"));
STORY_PATTERNS(CHARGER_DESTROYED, MJ_AGREEING("{b} attacked {a}, only to be cut down"),
               MJ_AGREEING("{a} met an attack, and destroyed {b}"),
               MJ_AGREEING("a charge against {a} was the end of {b}"));
STORY_PATTERNS(DESTROYED, MJ_AGREEING("{a} cut down {b}"), MJ_AGREEING("{a} destroyed {b}"),
               MJ_AGREEING("{b} went down fighting {a}"), MJ_AGREEING("{a} overwhelmed {b}"),
               MJ_AGREEING("{a} made an end of {b}"));
STORY_PATTERNS(GENERAL_SLAIN, MJ_AGREEING("{b} fell fighting {a}"),
               MJ_AGREEING("{a} struck down {b}"));

STORY_PATTERNS(FLANKED, MJ_AGREEING("{b}, taken in the flank, came off worse against {a}"),
               MJ_AGREEING("{a} had the better of {b}, thanks to an attack in the flank"));
/* The blows went both ways, so neither is said to have had the better of it. */
STORY_PATTERNS(FLANKED_TRADED, MJ_AGREEING("{b}, taken in the flank, fought back against {a}"),
               MJ_AGREEING("{b}, with an enemy on the flank, still hurt {a}"));
STORY_PATTERNS(REARED_TRADED, MJ_AGREEING("{b}, attacked from behind, fought back against {a}"));
STORY_PATTERNS(FLANKED_LOST, MJ_AGREEING("{b}, taken in the flank, fell to {a}"),
               MJ_AGREEING("an attack in the flank let {a} destroy {b}"),
               MJ_AGREEING("{b}, with an enemy on the flank, went down before {a}"),
               MJ_AGREEING("{a} cut down {b}, with the help of a turned flank"));
STORY_PATTERNS(FLANKED_TAKEN, MJ_AGREEING("{b}, taken in the flank, yielded to {a}"),
               MJ_AGREEING("an attack in the flank let {a} capture {b}"));
STORY_PATTERNS(REARED, MJ_AGREEING("{b}, attacked from behind, came off worse against {a}"),
               MJ_AGREEING("{a} had the better of {b}, thanks to an attack in the rear"));
STORY_PATTERNS(REARED_LOST, MJ_AGREEING("{b}, attacked from behind, fell to {a}"),
               MJ_AGREEING("an attack in the rear let {a} destroy {b}"),
               MJ_AGREEING("{b}, with an enemy in the rear, went down before {a}"));
STORY_PATTERNS(REARED_TAKEN, MJ_AGREEING("{b}, attacked from behind, yielded to {a}"),
               MJ_AGREEING("an attack in the rear let {a} capture {b}"));

STORY_PATTERNS(MASSACRED, MJ_AGREEING("{a} put the prisoners to death, {b} in all"));
STORY_PATTERNS(COMMAND_BROKE, MJ_AGREEING("{b} broke and fled"),
               MJ_AGREEING("{b} dissolved in rout"),
               MJ_AGREEING("{b} could stand no more, and broke"));
STORY_PATTERNS(COMMAND_SPENT, MJ_AGREEING("{b} reached breaking point"),
               MJ_AGREEING("{b} cracked"));
STORY_PATTERNS(KEPT, MJ_AGREEING("{a} held {b} at the close"),
               MJ_AGREEING("{a} ended the day in command of {b}"));
STORY_PATTERNS(SEIZED, MJ_AGREEING("{a} took possession of {b}"), MJ_AGREEING("{a} secured {b}"),
               MJ_AGREEING("{a} gained control of {b}"));

typedef const char *const *Patterns;

static const Patterns UNAIDED[MJ_N_DEEDS] = {
    [MJ_DEED_ARRIVAL] = ARRIVED,     [MJ_DEED_RETURN] = RETURNED,  [MJ_DEED_RALLY] = RALLIED,
    [MJ_DEED_BALK] = BALKED,         [MJ_DEED_SHIFT] = SHIFTED,    [MJ_DEED_ADVANCE] = ADVANCED,
    [MJ_DEED_WITHDRAWAL] = WITHDREW, [MJ_DEED_WORSTED] = WAVERED,  [MJ_DEED_HURT] = SUFFERED,
    [MJ_DEED_MAULED] = THINNED,      [MJ_DEED_RECOIL] = FELL_BACK, [MJ_DEED_FLIGHT] = RAN,
    [MJ_DEED_ROUT] = BROKE,          [MJ_DEED_FLED] = FLED,        [MJ_DEED_CAPTURE] = TAKEN,
    [MJ_DEED_DESTRUCTION] = ENDED,   [MJ_DEED_STALEMATE] = BALKED, [MJ_DEED_UNSEEN] = BALKED};

static const Patterns AFTER_HARM[MJ_N_DEEDS] = {[MJ_DEED_MAULED] = THINNED_BY,
                                                [MJ_DEED_FLIGHT] = RAN_FROM,
                                                [MJ_DEED_FLED] = FLED_FROM,
                                                [MJ_DEED_DESTRUCTION] = ENDED_BY};

/* By MjCharge. Where there is none for a charge, the first serves. */
static const Patterns AT_CLOSE_QUARTERS[MJ_N_DEEDS][3] = {
    [MJ_DEED_STALEMATE] = {HELD, CHARGE_HELD},
    [MJ_DEED_UNSEEN] = {UNSEEN},
    [MJ_DEED_WORSTED] = {BETTERED},
    [MJ_DEED_HURT] = {HURT, CHARGE_HURT, CHARGER_HURT},
    [MJ_DEED_MAULED] = {MAULED, CHARGE_MAULED, CHARGER_HURT},
    [MJ_DEED_RECOIL] = {PUSHED, CHARGE_PUSHED, REPULSED},
    [MJ_DEED_FLIGHT] = {PUT_TO_FLIGHT},
    [MJ_DEED_ROUT] = {ROUTED},
    [MJ_DEED_FLED] = {CHASED_OFF},
    [MJ_DEED_CAPTURE] = {CAPTURED, NULL, CHARGER_TAKEN},
    [MJ_DEED_DESTRUCTION] = {DESTROYED, CHARGE_DESTROYED, CHARGER_DESTROYED}};

static const Patterns BY_SHOT[MJ_N_DEEDS] = {
    [MJ_DEED_STALEMATE] = SHOT_MISSED, [MJ_DEED_UNSEEN] = SHOT_UNSEEN,
    [MJ_DEED_WORSTED] = SHOT_SHOOK,    [MJ_DEED_HURT] = SHOT_HURT,
    [MJ_DEED_MAULED] = SHOT_MAULED,    [MJ_DEED_RECOIL] = SHOT_BACK,
    [MJ_DEED_FLIGHT] = SHOT_RAN,       [MJ_DEED_ROUT] = SHOT_RAN,
    [MJ_DEED_FLED] = SHOT_OFF,         [MJ_DEED_DESTRUCTION] = SHOT_DOWN};

static Patterns patterns_of_flanking(const MjEpisode *episode) {
  gboolean is_rear = episode->face == MJ_CONTACT_REAR;
  if (episode->kind == MJ_DEED_DESTRUCTION)
    return is_rear ? REARED_LOST : FLANKED_LOST;
  if (episode->kind == MJ_DEED_CAPTURE)
    return is_rear ? REARED_TAKEN : FLANKED_TAKEN;
  if (mj_first_deed(episode)->is_mutual && !mj_first_deed(episode)->has_won)
    return is_rear ? REARED_TRADED : FLANKED_TRADED;
  return is_rear ? REARED : FLANKED;
}

static gboolean any_stays(const MjEpisode *episode) {
  MJ_EACH (const MjDeed, deed, episode->deeds)
    if (deed->stays)
      return TRUE;
  return FALSE;
}

static Patterns patterns_of(const MjEpisode *episode) {
  MjDeedKind kind = episode->kind;
  if (kind == MJ_DEED_PRISONER_KILLED)
    return MASSACRED;
  if (kind == MJ_DEED_BREAK)
    return any_stays(episode) ? COMMAND_SPENT : COMMAND_BROKE;
  if (kind == MJ_DEED_OBJECTIVE)
    return mj_last_deed(episode)->is_at_close ? KEPT : SEIZED;
  if (episode->face != MJ_CONTACT_NONE && kind != MJ_DEED_FLED && kind != MJ_DEED_ROUT)
    return patterns_of_flanking(episode);
  if (episode->has_cause && AFTER_HARM[kind])
    return episode->is_general && kind == MJ_DEED_DESTRUCTION ? GENERAL_FELL_TO : AFTER_HARM[kind];
  if (episode->is_general && kind == MJ_DEED_DESTRUCTION)
    return !episode->means                ? GENERAL_FELL
           : episode->means == MJ_BY_SHOT ? GENERAL_SHOT
                                          : GENERAL_SLAIN;
  if (!episode->means)
    return UNAIDED[kind];
  if (episode->means == MJ_BY_SHOT && BY_SHOT[kind])
    return BY_SHOT[kind];
  /* A fight of an unknown kind may have been only words. */
  if (episode->means == MJ_BY_OTHER_FIGHT && kind > MJ_DEED_UNSEEN && kind <= MJ_DEED_MAULED)
    return BETTERED;
  const Patterns *by_charge = AT_CLOSE_QUARTERS[kind];
  return by_charge[episode->charge] ? by_charge[episode->charge] : by_charge[MJ_NO_CHARGE];
}

/* MjActor: those of one side, whether doers or subjects. */
static GArray *actors_of(const MjEpisode *episode, const MjPiece *side) {
  GArray *actors = mj_array_new(sizeof(MjActor), NULL);
  MJ_EACH (const MjDeed, deed, episode->deeds)
    g_array_append_vals(actors,
                        deed->subject.piece->side == side ? &deed->subject
                        : deed->doer.piece                ? &deed->doer
                                                          : &deed->cause,
                        1);
  return actors;
}

static MjNoun name_units(const Teller *teller, const MjEpisode *episode, const MjPiece *side) {
  g_autoptr(GArray) actors = actors_of(episode, side);
  return mj_cast_units(teller->cast, actors);
}

static MjNoun join_names(const Teller *teller, const GPtrArray *texts, MjNoun last) {
  return (MjNoun){mj_join_words(teller->wording, texts), last.is_plural || texts->len > 1};
}

/* By their side or their commands, if they are most of those. */
static MjNoun name_marchers(const Teller *teller, const MjEpisode *episode) {
  enum { MOST_COMMANDS = 2, FEW = 2 };
  const MjPiece *side = mj_first_deed(episode)->subject.piece->side;
  g_autoptr(GHashTable) units = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) commands = g_ptr_array_new();
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint in_commands = 0;
  MJ_EACH (const MjDeed, deed, episode->deeds) {
    const MjPiece *command = deed->subject.piece->command;
    g_hash_table_add(units, (MjPiece *)deed->subject.piece);
    if (commands->len <= MOST_COMMANDS && !g_ptr_array_find(commands, command, NULL)) {
      g_ptr_array_add(commands, (MjPiece *)command);
      in_commands += command->units->len;
    }
  }
  guint count = g_hash_table_size(units);
  if (count > FEW && count * 4 >= side->units->len * 3)
    return mj_cast_side(teller->cast, side);
  if (count > FEW && count * 2 > side->units->len)
    return (MjNoun){mj_fill(teller->wording, _("most of {units}"), "units",
                            mj_cast_owned(teller->cast, side, C_("in a story", "units")).text,
                            NULL),
                    TRUE};
  if (count <= FEW || side->commands->len == 1 || commands->len > MOST_COMMANDS ||
      count * 3 < in_commands * 2)
    return name_units(teller, episode, side);
  MjNoun name = {0};
  MJ_EACH (const MjPiece, command, commands) {
    name = mj_cast_command(teller->cast, command);
    g_ptr_array_add(names, (char *)name.text);
  }
  return join_names(teller, names, name);
}

/* Of commands or objectives. */
static MjNoun name_pieces(const Teller *teller, const MjEpisode *episode) {
  enum { MOST = 4 };
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  guint count = episode->deeds->len;
  MjNoun name = {0};
  if (count > MOST)
    return (MjNoun){
        mj_wording_keep(teller->wording,
                        g_strdup_printf(episode->kind == MJ_DEED_BREAK
                                            ? ngettext("%u command", "%u commands", count)
                                            : ngettext("%u objective", "%u objectives", count),
                                        count)),
        TRUE};
  MJ_EACH (const MjDeed, deed, episode->deeds) {
    const MjPiece *piece = deed->subject.piece;
    if (piece->kind == MJ_PIECE_OBJECTIVE)
      name = (MjNoun){mj_cast_place(teller->cast, mj_name(piece))};
    else
      name = piece->side->commands->len > 1 ? mj_cast_command(teller->cast, piece)
                                            : mj_cast_side(teller->cast, piece->side);
    if (!g_ptr_array_find(names, name.text, NULL))
      g_ptr_array_add(names, (char *)name.text);
  }
  return join_names(teller, names, name);
}

static MjNoun name_subjects(const Teller *teller, const MjEpisode *episode) {
  const MjDeed *first = mj_first_deed(episode);
  if (episode->is_general)
    return mj_cast_general(teller->cast, &first->subject);
  if (episode->kind == MJ_DEED_BREAK || episode->kind == MJ_DEED_OBJECTIVE)
    return name_pieces(teller, episode);
  if (episode->kind == MJ_DEED_PRISONER_KILLED)
    return mj_cast_number_of_units(teller->cast, (int)episode->deeds->len);
  if (episode->kind >= MJ_DEED_SHIFT && episode->kind <= MJ_DEED_WITHDRAWAL)
    return name_marchers(teller, episode);
  if (episode->kind >= MJ_DEED_ROUT || episode->kind == MJ_DEED_RETURN ||
      (episode->kind == MJ_DEED_ARRIVAL && episode->deeds->len <= 3))
    return mj_cast_counted(teller->cast, episode->deeds);
  return episode->kind == MJ_DEED_ARRIVAL ? name_marchers(teller, episode)
                                          : name_units(teller, episode, first->subject.piece->side);
}

/* The side that charged in, or that won, every one of the melees; or NULL. A melee has two blows.
 */
static const MjPiece *side_in_all(const MjEpisode *episode, gboolean is_of_charge) {
  const MjPiece *side = NULL;
  g_autoptr(GHashTable) entries = g_hash_table_new(NULL, NULL);
  MJ_EACH (const MjDeed, deed, episode->deeds) {
    if (is_of_charge ? !deed->charge : !deed->has_won)
      continue;
    const MjActor *actor =
        is_of_charge && deed->charge == MJ_SUBJECT_CHARGED ? &deed->subject : &deed->doer;
    if (side && side != actor->piece->side)
      return NULL;
    side = actor->piece->side;
    g_hash_table_add(entries, GUINT_TO_POINTER(deed->entry));
  }
  return 2 * g_hash_table_size(entries) >= episode->deeds->len ? side : NULL;
}

/* Whether all on both sides are troops of one name, which is plural. */
static gboolean is_like_against_like(const Teller *teller, const MjEpisode *episode) {
  const MjPiece *first = mj_first_deed(episode)->subject.piece;
  MJ_EACH (const MjDeed, deed, episode->deeds) {
    const MjActor *doer = deed->doer.piece ? &deed->doer : &deed->cause;
    if (!doer->piece || doer->leader || deed->subject.leader ||
        !g_str_equal(mj_name(doer->piece), mj_name(first)) ||
        !g_str_equal(mj_name(deed->subject.piece), mj_name(first)))
      return FALSE;
  }
  return episode->kind < MJ_DEED_ROUT &&
         mj_name_is(teller->wording, mj_tr(mj_name(first)), MJ_NAME_PLURAL);
}

/* The second to be named need not be named again. side is that of a. */
static const char *tell_fight(const Teller *teller, const MjEpisode *episode, Patterns patterns,
                              const MjPiece *side, MjNoun a, MjNoun b) {
  STORY_PATTERNS(THEIR_LIKE, N_("their opposite numbers"), N_("the enemy’s {clause}"),
                 N_("their counterparts"));
  const char *pattern = mj_vary(teller->wording, patterns);
  if (is_like_against_like(teller, episode)) {
    const char *troops = mj_cast_troops(teller->cast, mj_first_deed(episode)->subject.piece);
    gboolean is_a_first = strstr(pattern, "{a}") < strstr(pattern, "{b}");
    if (!is_a_first && mj_cast_is_people(teller->cast, side))
      a = mj_cast_side(teller->cast, side);
    else
      (is_a_first ? &b : &a)->text = story_vary(teller, THEIR_LIKE, troops);
  }
  return story_fill(teller, pattern, a, b);
}

static const char *tell_exchange(const Teller *teller, const MjEpisode *episode) {
  const MjPiece *winner = side_in_all(episode, FALSE);
  const MjPiece *charger = side_in_all(episode, TRUE);
  /* Translators: {clause} is the name of troops that both sides have, in the plural. */
  STORY_PATTERNS(RIVALS_TRADED, N_("the {clause} of both sides traded blows"),
                 N_("the opposing {clause} wore each other down"),
                 N_("losses mounted among the {clause} of both sides"));
  STORY_PATTERNS(RIVALS_SHOT, N_("the {clause} of both sides exchanged fire"),
                 N_("the opposing {clause} fought a duel at range"));
  if (!winner && !charger && is_like_against_like(teller, episode))
    return story_vary(teller, episode->means == MJ_BY_SHOT ? RIVALS_SHOT : RIVALS_TRADED,
                      mj_cast_troops(teller->cast, mj_first_deed(episode)->subject.piece));
  const MjPiece *side = winner    ? winner
                        : charger ? charger
                                  : mj_first_deed(episode)->doer.piece->side;
  return tell_fight(teller, episode,
                    episode->means == MJ_BY_SHOT ? SHOT_TRADED
                    : winner                     ? OUTFOUGHT
                    : charger                    ? CHARGE_TRADED
                                                 : TRADED,
                    side, name_units(teller, episode, side),
                    name_units(teller, episode, mj_enemy_side(teller->state, side)));
}

/* Only the entry's own title can say what it was. */
static const char *tell_stroke(const Teller *teller, const MjDeed *deed) {
  g_autoptr(MjEntry) entry = mj_battle_entry(teller->story->chronicle->battle, deed->entry);
  const MjText *title = entry->title;
  g_autoptr(GPtrArray) args = g_ptr_array_new();
  for (guint i = 0; i < title->n_args; i++) {
    const MjPiece *unit = mj_unit_with_id(teller->state, title->args[i]);
    g_ptr_array_add(args, (char *)(unit ? mj_name(unit) : title->args[i]));
  }
  g_autoptr(MjText) named = mj_text_new_from(title->format, title->plural, title->count,
                                             (const char *const *)args->pdata, args->len);
  g_autofree char *words = mj_text_to_string(named);
  STORY_PATTERNS(SCORED, MJ_AGREEING("{a} scored by other means: “{b}”"));
  return story_clause(teller, SCORED, mj_cast_side(teller->cast, deed->subject.piece),
                      (MjNoun){words});
}

const char *story_tell_episode(const Teller *teller, const MjEpisode *episode) {
  const MjDeed *first = mj_first_deed(episode);
  if (episode->kind == MJ_DEED_STROKE)
    return tell_stroke(teller, first);
  if (episode->is_mutual)
    return tell_exchange(teller, episode);
  const MjPiece *gainer = mj_episode_gainer(teller->state, episode);
  Patterns patterns = patterns_of(episode);
  if (!episode->means && !(episode->has_cause && AFTER_HARM[episode->kind]))
    return story_clause(teller, patterns, mj_cast_side(teller->cast, gainer),
                        name_subjects(teller, episode));
  g_autoptr(GArray) doers = actors_of(episode, gainer);
  MjNoun doer = is_like_against_like(teller, episode) ? mj_cast_units(teller->cast, doers)
                                                      : mj_cast_doers(teller->cast, doers);
  return tell_fight(teller, episode, patterns, gainer, doer, name_subjects(teller, episode));
}

static const char *ground_words(const Teller *teller, const MjFeature *ground) {
  static const char *const WORDS[MJ_N_GROUNDS] = {
      [MJ_WOOD] = N_("among the trees"),     [MJ_HILL] = N_("on the hill"),
      [MJ_MARSH] = N_("in the marsh"),       [MJ_ROUGH] = N_("on the rough ground"),
      [MJ_TOWN] = N_("among the buildings"), [MJ_CASTLE] = N_("at the castle"),
      [MJ_CAMP] = N_("at the camp"),         [MJ_RIVER] = N_("at the river"),
      [MJ_BRIDGE] = N_("at the crossing"),   [MJ_WALL] = N_("at the wall"),
      [MJ_STAKES] = N_("at the stakes")};
  const char *name = mj_tr(ground->name);
  /* "Rocks" or "Hut" is a label for a map, and "Azincourt wood" a name for a sentence. */
  if (name && strchr(name, ' '))
    return mj_fill(teller->wording, _("at {place}"), "place",
                   mj_cast_place(teller->cast, ground->name), NULL);
  return WORDS[ground->kind] ? _(WORDS[ground->kind]) : NULL;
}

const char *story_place(const Teller *teller, const MjEpisode *episode) {
  const MjDeed *first = mj_first_deed(episode);
  if (episode->is_pursuit)
    return _("in the pursuit");
  const MjFeature *ground = first->ground;
  const MjPiece *objective = first->objective;
  guint wings = 0;
  MJ_EACH (const MjDeed, deed, episode->deeds) {
    ground = deed->ground == ground ? ground : NULL;
    objective = deed->objective == objective ? objective : NULL;
    wings |= 1U << deed->wing;
  }
  if (objective)
    return mj_fill(teller->wording, _("near {place}"), "place",
                   mj_cast_place(teller->cast, mj_name(objective)), NULL);
  if (ground && (ground->kind != MJ_STAKES || episode->is_first_melee))
    return ground_words(teller, ground);
  if (wings == 1U << MJ_LEFT || wings == 1U << MJ_RIGHT)
    return first->wing == MJ_LEFT ? _("on the left") : _("on the right");
  if (wings == (1U << MJ_LEFT | 1U << MJ_RIGHT))
    return _("on both wings");
  if (wings == (1U << MJ_LEFT | 1U << MJ_CENTRE | 1U << MJ_RIGHT))
    return episode->deeds->len >= (episode->is_mutual ? 6 : 3) ? _("all along the line") : NULL;
  return wings == 1U << MJ_CENTRE ? _("in the centre") : NULL;
}

static const char *headline_of_flanking(const MjEpisode *episode) {
  return episode->face == MJ_CONTACT_REAR ? _("Taken from behind") : _("A flank turned");
}

/* Whether it leaves a side with none of the troops that it befell. */
static gboolean is_last_of_kin(const MjEpisode *episode) {
  const MjDeed *last = mj_last_deed(episode);
  MJ_EACH (const MjDeed, deed, episode->deeds)
    if (!g_str_equal(mj_name(deed->subject.piece), mj_name(last->subject.piece)))
      return FALSE;
  return last->kin_left == 0;
}

/* An ordinary loss has a headline only while there is a form that has not been used. */
static const char *headline_of_loss(const Teller *teller, const MjEpisode *episode) {
  const MjDeed *first = mj_first_deed(episode);
  if (episode->is_first_loss)
    return episode->deeds->len > 1 ? _("The first losses") : _("The first loss");
  if (episode->face != MJ_CONTACT_NONE)
    return headline_of_flanking(episode);
  if (episode->upset)
    return _("Against the odds");
  STORY_PATTERNS(BLOWS, N_("A blow struck by {name}"), N_("Success for {name}"),
                 N_("Grim work by {name}"));
  STORY_PATTERNS(SHOTS, N_("Deadly shooting from {name}"), N_("Under fire from {name}"));
  STORY_PATTERNS(ENDS, N_("The end of {name}"), N_("The loss of {name}"));
  STORY_PATTERNS(PRISONERS, N_("Prisoners for {name}"));
  STORY_PATTERNS(LOSSES, N_("Losses for {name}"));
  if (episode->is_pursuit)
    return _("The pursuit");
  const char *pattern = is_last_of_kin(episode) ? mj_vary_once(teller->wording, ENDS) : NULL;
  if (pattern)
    return mj_fill(teller->wording, _(pattern), "name",
                   name_units(teller, episode, first->subject.piece->side).text, NULL);
  if (episode->kind != MJ_DEED_FLED)
    pattern = mj_vary_once(teller->wording, episode->kind == MJ_DEED_CAPTURE ? PRISONERS
                                            : episode->means == MJ_BY_SHOT   ? SHOTS
                                            : episode->means                 ? BLOWS
                                                                             : LOSSES);
  if (!pattern)
    return NULL;
  const MjPiece *side = episode->means || episode->kind == MJ_DEED_CAPTURE
                            ? mj_episode_gainer(teller->state, episode)
                            : first->subject.piece->side;
  MjNoun name = episode->means && episode->deeds->len <= 3 ? name_units(teller, episode, side)
                                                           : mj_cast_side(teller->cast, side);
  return mj_fill(teller->wording, _(pattern), "name", name.text, NULL);
}

const char *story_headline(const Teller *teller, const MjEpisode *episode) {
  const char *pattern = NULL;
  const MjActor *subject = &mj_first_deed(episode)->subject;
  mj_cast_begin_paragraph(teller->cast);
  if (episode->is_general && !subject->leader && subject->piece->side->commands->len > 1)
    return episode->kind == MJ_DEED_CAPTURE ? _("A general taken") : _("A general lost");
  if (episode->is_general)
    pattern = episode->kind == MJ_DEED_CAPTURE ? _("The capture of {name}")
              : episode->kind == MJ_DEED_FLED  ? _("The flight of {name}")
                                               : _("The fall of {name}");
  else if (episode->kind == MJ_DEED_BREAK)
    pattern = any_stays(episode) ? _("Breaking point for {name}") : _("The rout of {name}");
  else if (episode->kind == MJ_DEED_OBJECTIVE && !mj_last_deed(episode)->is_at_close)
    pattern = _("The taking of {name}");
  if (pattern)
    return mj_fill(teller->wording, pattern, "name", name_subjects(teller, episode).text, NULL);
  if (mj_deed_is_loss(episode->kind))
    return headline_of_loss(teller, episode);
  if (episode->kind == MJ_DEED_ARRIVAL)
    return mj_fill(teller->wording, _("Reinforcements for {name}"), "name",
                   mj_cast_side(teller->cast, mj_first_deed(episode)->subject.piece->side).text,
                   NULL);
  if (episode->kind == MJ_DEED_PRISONER_KILLED)
    return _("No quarter");
  if (episode->face != MJ_CONTACT_NONE)
    return headline_of_flanking(episode);
  if (episode->is_first_melee)
    return _("The first clash");
  return episode->is_first_shot ? _("The first shots") : NULL;
}
