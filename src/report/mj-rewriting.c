#include "report/mj-rewriting.h"

#include "engine/state/mj-suspense.h"

enum { DIGEST_LENGTH = 16 };
/* Begins the digest of words that were written while hits were hidden. It is of the orders alone,
 * since their dice and outcomes will be shown otherwise in the end. */
static const char ORDERS_ONLY[] = "orders-";

static guint first_entry_of_turn(MjBattle *battle, int turn) {
  guint low = 1;
  guint high = mj_battle_n_entries(battle) + 1;
  while (low < high) {
    guint middle = (low + high) / 2;
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, middle);
    if (entry->turn < turn)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static void digest_word(GChecksum *sum, const char *word) {
  g_checksum_update(sum, (const guchar *)(word ? word : ""), -1);
  g_checksum_update(sum, (const guchar *)"\n", 1);
}

/* Only what is the same in every language, in an XML report, and when a secret comes out. */
static void digest_entry(GChecksum *sum, const MjEntry *entry, gboolean orders_only) {
  char number[MJ_NUMBER_SIZE];
  digest_word(sum, entry->open_order ? entry->open_order : entry->order);
  if (orders_only) {
    digest_word(sum, entry->amended ? "amended" : NULL);
    return;
  }
  MJ_EACH_IN (const MjThrow, thrown, entry->throws)
    if (!thrown->secret)
      digest_word(sum, thrown->pick ? thrown->pick : mj_spell_number(thrown->value, number));
  MJ_EACH_IN (const MjOutcome, outcome, entry->outcomes) {
    digest_word(sum, outcome->piece);
    digest_word(sum, outcome->id);
  }
}

/* Notes and photographs are not what a paragraph tells of, and nor is a bound's mere passing. */
static gboolean is_play(const MjEntry *entry) {
  return !mj_same(entry->verb, "note") && (!mj_same(entry->verb, "next") || entry->outcomes->len);
}

/* A digest of at most so many of the entries that a paragraph is about. count is how many it has.
 */
static char *digest_of(MjBattle *battle, MjWordsPart part, gboolean orders_only, int most,
                       int *count) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
  gboolean is_turn = part.kind == MJ_WORDS_TURN;
  *count = 0;
  for (guint n = is_turn ? first_entry_of_turn(battle, part.number) : 1;
       n <= mj_battle_n_entries(battle); n++) {
    g_autoptr(MjEntry) entry = mj_battle_entry(battle, n);
    if (is_turn && entry->turn != part.number)
      break;
    if (is_play(entry) && (*count)++ < most)
      digest_entry(sum, entry, orders_only);
  }
  return g_strdup_printf("%s%.*s", orders_only ? ORDERS_ONLY : "", DIGEST_LENGTH,
                         g_checksum_get_string(sum));
}

static char *tidy(const char *text, MjWordsKind kind) {
  GString *out = g_string_new(text);
  g_string_replace(out, "\r\n", "\n", 0);
  g_strdelimit(out->str, kind <= MJ_WORDS_PLAYER ? "\r\n\t" : "\r\t", ' ');
  return g_strstrip(g_string_free(out, FALSE));
}

gboolean mj_rewrite(MjBattle *battle, MjWordsPart part, const char *text, GError **error) {
  g_autofree char *tidied = tidy(text, part.kind);
  const MjWords *old = mj_write_up_get(mj_battle_write_up(battle), part);
  /* Words can be taken from a turn that has been undone. */
  if (!old && !mj_words_part_check(&part, mj_battle_state(battle), error))
    return FALSE;
  old = mj_write_up_get(mj_battle_write_up(battle), part);
  MjWords words = {part, tidied};
  gboolean hides_hits = mj_suspense_since(mj_battle_state(battle)) != 0;
  g_autofree char *digest = part.kind > MJ_WORDS_SET_UP && *tidied
                                ? digest_of(battle, part, hides_hits, G_MAXINT, &words.n_entries)
                                : NULL;
  words.digest = digest;
  if (old ? g_str_equal(old->text, tidied) && g_strcmp0(old->digest, digest) == 0 : !*tidied)
    return TRUE;
  return mj_battle_write(battle, &words, error);
}

const char *mj_rewriting_notice(MjBattle *battle, const MjWords *words) {
  if (!words->digest)
    return NULL;
  gboolean is_turn = words->part.kind == MJ_WORDS_TURN;
  int count = 0;
  g_autofree char *digest = digest_of(
      battle, words->part, g_str_has_prefix(words->digest, ORDERS_ONLY), words->n_entries, &count);
  if (!g_str_equal(digest, words->digest))
    return is_turn ? _("This turn was amended after these words were written.")
                   : _("The game was amended after these words were written.");
  if (count > words->n_entries)
    return is_turn ? _("This turn went on after these words were written.")
                   : _("The game went on after these words were written.");
  return NULL;
}

char *mj_words_part_title(MjWordsPart part) {
  static const char *const TITLES[] = {[MJ_WORDS_TITLE] = N_("Title"),
                                       [MJ_WORDS_DATE] = N_("Date of the game"),
                                       [MJ_WORDS_PLACE] = N_("Where it was played"),
                                       [MJ_WORDS_PLAYER] = N_("Player"),
                                       [MJ_WORDS_INTRODUCTION] = N_("Introduction"),
                                       [MJ_WORDS_CONCLUSION] = N_("Conclusion"),
                                       [MJ_WORDS_SET_UP] = N_("The opening"),
                                       [MJ_WORDS_ENDING] = N_("At the end")};
  if (part.kind == MJ_WORDS_TURN || part.kind == MJ_WORDS_POINT)
    return g_strdup_printf(part.kind == MJ_WORDS_TURN ? _("Turn %d") : _("Turning point %d"),
                           part.number);
  return g_strdup(_(TITLES[part.kind]));
}
