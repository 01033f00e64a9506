#include "report/story/mj-episode.h"

/* In a turn with more, they are counted and not told one by one. */
enum { MOST_TOLD_APART = 3, MOST_SINGLED_OUT = 4 };

static const double LONG_ODDS = 0.085; /* for a loss; and half of that for less */

static const double WEIGHTS[MJ_N_DEEDS] = {[MJ_DEED_ARRIVAL] = 24,
                                           [MJ_DEED_RETURN] = 20,
                                           [MJ_DEED_RALLY] = 6,
                                           [MJ_DEED_BALK] = 2.5,
                                           [MJ_DEED_SHIFT] = 1,
                                           [MJ_DEED_ADVANCE] = 4,
                                           [MJ_DEED_WITHDRAWAL] = 5,
                                           [MJ_DEED_STALEMATE] = 3,
                                           [MJ_DEED_UNSEEN] = 6,
                                           [MJ_DEED_WORSTED] = 7,
                                           [MJ_DEED_HURT] = 8,
                                           [MJ_DEED_MAULED] = 12,
                                           [MJ_DEED_RECOIL] = 10,
                                           [MJ_DEED_FLIGHT] = 16,
                                           [MJ_DEED_ROUT] = 26,
                                           [MJ_DEED_FLED] = 22,
                                           [MJ_DEED_CAPTURE] = 30,
                                           [MJ_DEED_DESTRUCTION] = 30,
                                           [MJ_DEED_PRISONER_KILLED] = 55,
                                           [MJ_DEED_BREAK] = 100,
                                           [MJ_DEED_OBJECTIVE] = 50,
                                           [MJ_DEED_STROKE] = 45};

void mj_episode_free(MjEpisode *episode) {
  g_ptr_array_unref(episode->deeds);
  g_free(episode);
}

/* What a turn's deeds say about one another. */
typedef struct {
  const MjState *state;
  GHashTable *fighters; /* units in a fight that had some effect, or in any melee */
  GHashTable *decided;  /* those in the first kind */
  GHashTable *lost;     /* from a unit to the entry in which it was */
  GHashTable *gone;     /* those, and any that ran */
  GHashTable *turned;   /* the entries in which one gave ground, or worse */
  GHashTable *pushed;   /* units that recoiled from a fight */
  GHashTable *busy;     /* units that moved or fought */
  GHashTable *traded;   /* the pairings that hurt each other */
  GHashTable *locked;   /* the pairings that have been told to have fought to no result */
  const MjDeed
      *flanking; /* the one attack on a flank that is told as such though it cost no unit */
  int n_singled_out;
} Sorter;

static gboolean is_move(MjDeedKind kind) {
  return kind >= MJ_DEED_SHIFT && kind <= MJ_DEED_WITHDRAWAL;
}

static guint hash_of_name(const MjActor *actor) {
  return g_str_hash(actor->leader ? actor->leader : mj_name(actor->piece)) +
         actor->piece->side->place;
}

/* The same for two fights that a reader could not tell apart by their names. */
static void *pairing_of(const MjDeed *deed, const MjActor *from, const MjActor *to) {
  return GUINT_TO_POINTER((hash_of_name(from) * 2654435761U + hash_of_name(to)) * 4 + deed->means);
}

/* Whether another deed's sentence will have said as much. */
static gboolean is_echo(const Sorter *sorter, const MjDeed *deed) {
  const MjDeed *flanking = sorter->flanking;
  if (!deed->means || deed == flanking)
    return FALSE;
  void *pairing = pairing_of(deed, &deed->doer, &deed->subject);
  if (deed->kind == MJ_DEED_STALEMATE && deed->means == MJ_BY_MELEE) {
    if (g_hash_table_contains(sorter->locked, pairing_of(deed, &deed->subject, &deed->doer)))
      return TRUE;
    g_hash_table_add(sorter->locked, pairing);
  }
  if (deed->is_mutual)
    return flanking && flanking->subject.piece == deed->doer.piece &&
           flanking->doer.piece == deed->subject.piece;
  return deed->kind == MJ_DEED_HURT && g_hash_table_contains(sorter->traded, pairing);
}

/* The way up to a fight, a miss before a hit and a wound before a loss go without saying. */
static gboolean goes_without_saying(const Sorter *sorter, const MjDeed *deed) {
  const MjPiece *subject = deed->subject.piece;
  if (deed->was_routing && deed->kind != MJ_DEED_RETURN && !mj_deed_is_loss(deed->kind))
    return deed->kind != MJ_DEED_RALLY;
  if (deed->kind == MJ_DEED_BALK)
    return g_hash_table_contains(sorter->busy, subject);
  if (is_move(deed->kind))
    return g_hash_table_contains(sorter->fighters, subject);
  if (deed->kind == MJ_DEED_STALEMATE)
    return g_hash_table_contains(sorter->decided, subject) ||
           g_hash_table_contains(sorter->decided, deed->doer.piece);
  if (deed->kind == MJ_DEED_FLIGHT)
    return g_hash_table_contains(sorter->lost, subject);
  gboolean is_slight = deed->kind > MJ_DEED_STALEMATE && deed->kind <= MJ_DEED_RECOIL;
  /* Told after its end, a unit's last blow would bring it back to life. */
  guint end = GPOINTER_TO_UINT(g_hash_table_lookup(sorter->lost, deed->doer.piece));
  if (is_slight && end == deed->entry)
    return TRUE;
  if (deed->kind == MJ_DEED_RECOIL && !deed->means &&
      g_hash_table_contains(sorter->pushed, subject))
    return TRUE;
  if (!is_slight || deed == sorter->flanking)
    return FALSE;
  return g_hash_table_contains(sorter->gone, subject) || (end && deed->kind < MJ_DEED_MAULED) ||
         (deed->is_mutual && g_hash_table_contains(sorter->gone, deed->doer.piece)) ||
         (deed->kind < MJ_DEED_MAULED &&
          g_hash_table_contains(sorter->turned, GUINT_TO_POINTER(deed->entry)));
}

static gboolean is_flanked(const Sorter *sorter, const MjDeed *deed) {
  return deed->face != MJ_CONTACT_NONE && (mj_deed_is_loss(deed->kind) || deed == sorter->flanking);
}

static gboolean is_loss_of_general(const MjDeed *deed) {
  return mj_deed_is_loss(deed->kind) && (deed->subject.is_general || deed->subject.leader);
}

/* Deeds with one key are told together. 0 is for one that is told alone. */
static guint key_of(Sorter *sorter, const MjDeed *deed) {
  if (deed->kind == MJ_DEED_STROKE ||
      ((is_loss_of_general(deed) || (mj_deed_is_loss(deed->kind) && deed->chance <= LONG_ODDS)) &&
       sorter->n_singled_out++ < MOST_SINGLED_OUT))
    return 0;
  const MjPiece *owner = deed->kind == MJ_DEED_OBJECTIVE ? deed->doer.piece : deed->subject.piece;
  gboolean is_mutual = deed->is_mutual && !is_flanked(sorter, deed);
  gboolean is_apart = mj_deed_is_loss(deed->kind) && deed->doer.piece && !deed->was_routing &&
                      g_hash_table_size(sorter->lost) <= MOST_TOLD_APART;
  guint key = is_apart ? g_quark_from_string(deed->doer.leader ? deed->doer.leader
                                                               : mj_name(deed->doer.piece))
                       : 0;
  key = key * 32 + 1 + (deed->kind == MJ_DEED_MAULED && deed->means ? MJ_DEED_HURT : deed->kind);
  key = key * 2 + deed->was_routing;
  key = key * 5 + (deed->cause.piece ? 4 : deed->means);
  key = key * 3 + (is_mutual ? 2 : (guint)mj_side_of(sorter->state, owner));
  return key * 4 + (is_flanked(sorter, deed) ? deed->face : MJ_CONTACT_NONE);
}

static void take_in(MjEpisode *episode, const MjDeed *deed) {
  g_ptr_array_add(episode->deeds, (MjDeed *)deed);
  episode->kind = MIN(episode->kind, deed->kind);
  if (episode->charge != deed->charge)
    episode->charge = MJ_NO_CHARGE;
  episode->is_pursuit = deed->was_routing && deed->means;
  episode->has_cause = deed->cause.piece != NULL;
  gboolean is_upset = deed->kind >= MJ_DEED_MAULED &&
                      deed->chance <= LONG_ODDS / (mj_deed_is_loss(deed->kind) ? 1 : 2) &&
                      !episode->is_mutual;
  episode->upset = is_upset && episode->deeds->len == 1 ? deed : NULL;
}

static void survey_turn(Sorter *sorter, const MjChronicleTurn *turn) {
  MJ_EACH_IN (const MjDeed, deed, turn->deeds) {
    void *pair[] = {(void *)deed->subject.piece, (void *)deed->doer.piece};
    if (mj_deed_is_loss(deed->kind))
      g_hash_table_insert(sorter->lost, pair[0], GUINT_TO_POINTER(deed->entry));
    if (is_move(deed->kind) || deed->means)
      g_hash_table_add(sorter->busy, pair[deed->means != MJ_NO_FIGHT]);
    if (deed->kind >= MJ_DEED_FLIGHT && deed->kind <= MJ_DEED_DESTRUCTION)
      g_hash_table_add(sorter->gone, pair[0]);
    if (deed->means && deed->kind == MJ_DEED_RECOIL)
      g_hash_table_add(sorter->pushed, pair[0]);
    if (deed->means && deed->kind >= MJ_DEED_RECOIL)
      g_hash_table_add(sorter->turned, GUINT_TO_POINTER(deed->entry));
    for (int i = 0; i < 2 && deed->means; i++) {
      if (deed->kind != MJ_DEED_STALEMATE)
        g_hash_table_add(sorter->decided, pair[i]);
      if (deed->means == MJ_BY_MELEE)
        g_hash_table_add(sorter->fighters, pair[i]);
    }
  }
}

/* In some games it is done every turn, and is news only now and then. last is the turn in which it
 * was last told. */
static void choose_flanking(Sorter *sorter, const MjChronicleTurn *turn, int *last) {
  enum { TURNS_APART = 3 };
  MJ_EACH_IN (const MjDeed, deed, turn->deeds)
    if (deed->face != MJ_CONTACT_NONE && deed->kind > MJ_DEED_UNSEEN &&
        !g_hash_table_contains(sorter->lost, deed->subject.piece) &&
        (!*last || turn->number >= *last + TURNS_APART)) {
      sorter->flanking = deed;
      *last = turn->number;
    }
}

static void find_trades(Sorter *sorter, const MjChronicleTurn *turn) {
  MJ_EACH_IN (const MjDeed, deed, turn->deeds)
    if (deed->is_mutual && deed != sorter->flanking && !goes_without_saying(sorter, deed) &&
        !is_echo(sorter, deed))
      g_hash_table_add(sorter->traded, pairing_of(deed, &deed->doer, &deed->subject));
}

static GPtrArray *gather(const MjState *state, const MjChronicleTurn *turn, int *last_flanking) {
  GPtrArray *episodes = MJ_LIST_OF(mj_episode_free);
  g_autoptr(GHashTable) by_key = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) fighters = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) decided = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) lost = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) gone = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) turned = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) pushed = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) busy = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) traded = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) locked = g_hash_table_new(NULL, NULL);
  Sorter *sorter =
      &(Sorter){state, fighters, decided, lost, gone, turned, pushed, busy, traded, locked};
  survey_turn(sorter, turn);
  choose_flanking(sorter, turn, last_flanking);
  find_trades(sorter, turn);
  MJ_EACH_IN (const MjDeed, deed, turn->deeds) {
    if (goes_without_saying(sorter, deed) || is_echo(sorter, deed))
      continue;
    guint key = key_of(sorter, deed);
    MjEpisode *episode = key ? g_hash_table_lookup(by_key, GUINT_TO_POINTER(key)) : NULL;
    if (!episode) {
      episode = g_new(MjEpisode, 1);
      *episode = (MjEpisode){turn,
                             g_ptr_array_new(),
                             deed->kind,
                             deed->means,
                             deed->charge,
                             is_flanked(sorter, deed) ? deed->face : MJ_CONTACT_NONE,
                             deed->is_mutual && !is_flanked(sorter, deed),
                             .is_general = !key && is_loss_of_general(deed)};
      g_ptr_array_add(episodes, episode);
      g_hash_table_insert(by_key, GUINT_TO_POINTER(key), episode);
    }
    take_in(episode, deed);
  }
  return episodes;
}

static double weigh(const MjEpisode *episode) {
  gboolean is_loss = mj_deed_is_loss(episode->kind);
  gboolean has_leader = FALSE;
  MJ_EACH (const MjDeed, deed, episode->deeds)
    has_leader |= deed->means && (deed->subject.leader || deed->doer.leader);
  double weight = WEIGHTS[episode->kind] * (1 + 0.3 * log2(episode->deeds->len));
  /* An army that has several generals, and names none, misses one the less. */
  const MjActor *subject = &mj_first_deed(episode)->subject;
  if (episode->is_general)
    weight += subject->leader || subject->piece->side->commands->len == 1 ? 50 : 25;
  if ((episode->kind == MJ_DEED_STALEMATE && episode->means != MJ_BY_MELEE) ||
      (episode->kind == MJ_DEED_MAULED && !episode->means))
    weight = WEIGHTS[episode->kind] / 2;
  weight += mj_last_deed(episode)->ends_game && is_loss ? 10 : 0;
  if (mj_first_deed(episode)->was_routing && is_loss && !episode->is_general)
    weight = MJ_WEIGHTY;
  weight += episode->is_first_loss ? 12 : 0;
  weight += episode->face != MJ_CONTACT_NONE ? 10 : 0;
  weight += episode->upset ? (is_loss ? 12 : 5) : 0;
  weight += episode->is_first_melee ? 9 : episode->is_first_shot ? 4 : 0;
  weight += episode->means == MJ_BY_MELEE ? 3 + 2 * (episode->charge != MJ_NO_CHARGE) : 0;
  return weight + (has_leader && episode->kind > MJ_DEED_STALEMATE ? 2 : 0);
}

GPtrArray *mj_episodes_new(const MjChronicle *chronicle) {
  GPtrArray *all = MJ_LIST_OF(g_ptr_array_unref);
  gboolean has_loss = FALSE;
  int last_flanking = 0;
  gboolean has_fought[MJ_BY_OTHER_FIGHT + 1] = {0};
  MJ_EACH_IN (const MjChronicleTurn, turn, chronicle->turns) {
    GPtrArray *episodes = gather(mj_battle_state(chronicle->battle), turn, &last_flanking);
    MJ_EACH (MjEpisode, episode, episodes) {
      episode->is_first_loss = mj_deed_is_loss(episode->kind) && !has_loss;
      episode->is_first_melee = episode->means == MJ_BY_MELEE && !has_fought[MJ_BY_MELEE];
      episode->is_first_shot =
          episode->means == MJ_BY_SHOT && !has_fought[MJ_BY_SHOT] && !has_fought[MJ_BY_MELEE];
      has_loss |= episode->is_first_loss;
      has_fought[episode->means] = TRUE;
      episode->weight = weigh(episode);
    }
    g_ptr_array_add(all, episodes);
  }
  return all;
}

MjEpisode *mj_episode_new_cause(const MjEpisode *breaking) {
  const MjDeed *first = mj_first_deed(breaking);
  const MjDeed *worst = NULL;
  MJ_EACH_IN (const MjDeed, deed, breaking->turn->deeds)
    if (deed->entry == first->entry && deed->means && deed->kind > MJ_DEED_UNSEEN &&
        deed->subject.piece->command == first->subject.piece &&
        (!worst || deed->kind > worst->kind))
      worst = deed;
  if (!worst)
    return NULL;
  MjEpisode *cause = g_new(MjEpisode, 1);
  *cause = (MjEpisode){breaking->turn, g_ptr_array_new(), worst->kind,
                       worst->means,   worst->charge,     .is_general = is_loss_of_general(worst)};
  take_in(cause, worst);
  return cause;
}

const MjPiece *mj_episode_gainer(const MjState *state, const MjEpisode *episode) {
  const MjDeed *deed = mj_first_deed(episode);
  if (episode->kind == MJ_DEED_OBJECTIVE)
    return deed->doer.piece;
  gboolean is_own_doing = episode->kind < MJ_DEED_STALEMATE || episode->kind == MJ_DEED_STROKE;
  return is_own_doing && episode->kind != MJ_DEED_BALK && episode->kind != MJ_DEED_WITHDRAWAL
             ? deed->subject.piece->side
             : mj_enemy_side(state, deed->subject.piece);
}

/* Less for one of a turn or a kind that has been chosen already, and more if it helped the winner.
 */
static double merit(const MjState *state, const MjEpisode *episode, const GPtrArray *chosen) {
  double merit = episode->weight * (episode->kind < MJ_DEED_FLIGHT ? 0.55 : 1);
  MJ_EACH (const MjEpisode, other, chosen) {
    if (other == episode)
      return 0;
    merit *= other->turn == episode->turn ? 0.45 : 1;
    merit *= other->kind == episode->kind && other->is_general == episode->is_general ? 0.8 : 1;
    merit *= other->face && episode->face ? 0.8 : 1;
  }
  const MjPiece *winner =
      mj_is_finished(state) ? mj_get_piece(state, state->game, MJ_WINNER) : NULL;
  if (winner == mj_episode_gainer(state, episode))
    return merit * 1.25;
  return mj_first_deed(episode)->is_at_close ? merit / 4 : merit;
}

static int by_entry(const void *one, const void *other) {
  const MjDeed *a = mj_first_deed(*(const MjEpisode *const *)one);
  const MjDeed *b = mj_first_deed(*(const MjEpisode *const *)other);
  /* The deeds of one entry are in one array, in their order. */
  return a->entry != b->entry ? (int)a->entry - (int)b->entry : (a > b) - (a < b);
}

GPtrArray *mj_turning_points(const MjChronicle *chronicle, const GPtrArray *episodes) {
  const MjState *state = mj_battle_state(chronicle->battle);
  GPtrArray *chosen = g_ptr_array_new();
  while (chosen->len < MJ_TURNING_POINTS) {
    MjEpisode *best = NULL;
    double most = 0;
    MJ_EACH (const GPtrArray, of_turn, episodes)
      MJ_EACH (MjEpisode, episode, of_turn) {
        double value = episode->weight > WEIGHTS[MJ_DEED_WORSTED] && !is_move(episode->kind) &&
                               episode->kind != MJ_DEED_STALEMATE
                           ? merit(state, episode, chosen)
                           : 0;
        best = value > most ? episode : best;
        most = fmax(most, value);
      }
    if (!best)
      break;
    g_ptr_array_add(chosen, best);
  }
  g_ptr_array_sort(chosen, by_entry);
  return chosen;
}
