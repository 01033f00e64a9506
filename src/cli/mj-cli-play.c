/* "play", "odds", "preview", "suggest" and "orders". */
#include "base/mj-platform.h"
#include "cli/mj-cli-campaign.h"
#include "cli/mj-cli.h"
#include "engine/ground/mj-suggest.h"
#include "engine/log/mj-entry-text.h"
#include "formats/campaign/mj-campaign-orders.h"

#include <string.h>

void mj_cli_print_played(const MjPlayed *played) {
  g_autofree char *summary = mj_entry_summary(played->entry);
  g_autofree char *working = mj_entry_working(played->entry);
  if (played->kind == MJ_RECORD_UNDO) {
    mj_cli_print(played->is_amendment ? _("Amendment undone: %d. %s\n") : _("Undone: %d. %s\n"),
                 played->entry->n, summary);
    return;
  }
  mj_cli_print(played->kind == MJ_RECORD_REDO    ? _("Redone: %d. %s\n")
               : played->kind == MJ_RECORD_AMEND ? _("Amended: %d. %s\n")
                                                 : "%d. %s\n",
               played->entry->n, summary);
  mj_cli_print_indented(working);
  mj_cli_print_indented(played->asides);
  if (played->effects)
    mj_cli_print(_("What changes:\n"));
  mj_cli_print_indented(played->effects);
}

static gboolean give_order(MjStore *store, const char *line, MjPlayed *played, GError **error) {
  MjBattle *battle = mj_store_battle(store);
  if (!mj_battle_scenario(battle)->campaign)
    return mj_battle_play_line(battle, line, played, error);
  g_autoptr(MjOrder) order = mj_order_parse(mj_battle_state(battle), line, error);
  return order && mj_campaign_play(store, order, played, error);
}

static gboolean play_line(MjStore *store, const char *line, GError **error) {
  g_auto(MjPlayed) played = {0};
  g_autoptr(GError) refusal = NULL;
  if (!give_order(store, line, &played, &refusal))
    return mj_fail(error, (MjError)refusal->code,
                   refusal->code == MJ_ERROR_BREACH ? _("%s Add “force” to overrule this.") : "%s",
                   refusal->message);
  if (!mj_cli_check_written(store, error))
    return FALSE;
  mj_cli_print_played(&played);
  if (played.kind != MJ_RECORD_UNDO)
    mj_cli_print_new_battle(mj_store_battle(store), &played);
  return mj_cli_flush(error);
}

/* A script that was copied from a web page may be indented with no-break spaces. */
static gboolean holds_an_order(const char *line) {
  while (g_unichar_isspace(g_utf8_get_char_validated(line, -1)))
    line = g_utf8_next_char(line);
  return *line && *line != '#';
}

/* A script may come from Windows, with a byte order mark and CRLF. */
gboolean mj_cli_play_input_line(MjStore *store, GString *input, int number, GError **error) {
  gboolean whole = strlen(input->str) == input->len;
  gsize mark = g_str_has_prefix(input->str, "\uFEFF") ? strlen("\uFEFF") : 0;
  char *line = g_strstrip(input->str + mark);
  if (!whole)
    mj_fail(error, MJ_ERROR_NONSENSE, _("The text holds control characters or is not UTF-8."));
  else if (strchr(line, '\r'))
    mj_fail(error, MJ_ERROR_NONSENSE,
            _("Lines must end in a line feed, not a carriage return alone."));
  else if (!holds_an_order(line) || play_line(store, line, error))
    return TRUE;
  g_prefix_error(error, "%s:%d: ", _("standard input"), number);
  return FALSE;
}

static gboolean play_input(MjStore *store, GError **error) {
  g_autoptr(GString) input = g_string_new(NULL);
  gboolean going = TRUE;
  for (int number = 1; going && mj_stdin_read_line(input); number++)
    going = mj_cli_play_input_line(store, input, number, error);
  return going;
}

gboolean mj_cli_play(GStrv *argv, GError **error) {
  if (!mj_cli_parse(argv, NULL, 1, G_MAXUINT, error))
    return FALSE;
  g_autoptr(MjStore) store = mj_cli_open_store((*argv)[1], error);
  if (!store)
    return FALSE;
  g_autofree char *order = g_strjoinv(" ", *argv + 2);
  gboolean played = (*argv)[2] ? play_line(store, order, error) : play_input(store, error);
  mj_cli_warn_of_battle_files(mj_store_battle(store), (*argv)[1]);
  return played;
}

static void print_order(const MjOrder *order) {
  g_autofree char *spelt = mj_order_spell(order, MJ_SPELL_ALL);
  mj_cli_print("%s\n", spelt);
}

gboolean mj_cli_suggest(GStrv *argv, GError **error) {
  if (!mj_cli_parse(argv, NULL, 1, G_MAXUINT, error))
    return FALSE;
  g_autoptr(MjBattle) battle = mj_cli_read_battle((*argv)[1], error);
  if (!battle)
    return FALSE;
  const MjState *state = mj_battle_state(battle);
  if (!mj_field_in_play(state))
    return mj_fail(error, MJ_ERROR_NONSENSE, _("This battle has no field in play."));
  if (!(*argv)[2]) {
    g_autoptr(GPtrArray) orders = mj_suggest_fights(state);
    MJ_EACH (const MjOrder, order, orders)
      print_order(order);
    return TRUE;
  }
  g_autofree char *line = g_strjoinv(" ", *argv + 2);
  g_autoptr(MjOrder) order = mj_order_parse(state, line, error);
  if (!order)
    return FALSE;
  mj_suggest_facts(state, order);
  g_autofree char *whole = mj_order_spell_whole(order);
  mj_cli_print("%s\n", whole);
  return TRUE;
}

gboolean mj_cli_odds(GStrv *argv, GError **error) {
  if (!mj_cli_parse(argv, NULL, 2, G_MAXUINT, error))
    return FALSE;
  g_autofree char *line = g_strjoinv(" ", *argv + 2);
  g_autoptr(MjBattle) battle = mj_cli_read_battle((*argv)[1], error);
  g_autoptr(MjOrder) order = battle ? mj_order_parse(mj_battle_state(battle), line, error) : NULL;
  g_autoptr(MjOdds) odds = order ? mj_battle_odds(battle, order, MJ_ODDS_PATIENT, error) : NULL;
  if (!odds)
    return FALSE;
  MJ_EACH_IN (const MjResult, result, odds->results) {
    char chance[G_ASCII_DTOSTR_BUF_SIZE];
    mj_cli_print("%s\t%s\n", g_ascii_formatd(chance, sizeof chance, "%.6f", result->chance),
                 result->text);
  }
  return TRUE;
}

static MjAmendment *try_amendment(MjBattle *battle, const char *path, const char *line,
                                  GError **error) {
  guint n = 0;
  g_autoptr(MjOrder) amend = mj_order_parse(mj_battle_state(battle), line, error);
  if (amend && !(amend->spec->flags & MJ_ORDER_AMEND)) {
    mj_cli_usage(error, _("Only “amend” has a preview. For any other order, ask for its odds."));
    return NULL;
  }
  g_autoptr(MjOrder) order = amend ? mj_battle_parse_amendment(battle, amend, &n, error) : NULL;
  if (!order || (mj_battle_scenario(battle)->campaign &&
                 !mj_campaign_ready_amendment(battle, path, n, order, error)))
    return NULL;
  return mj_battle_try_amendment(battle, n, order, NULL);
}

gboolean mj_cli_preview(GStrv *argv, GError **error) {
  if (!mj_cli_parse(argv, NULL, 2, G_MAXUINT, error))
    return FALSE;
  g_autofree char *line = g_strjoinv(" ", *argv + 2);
  g_autoptr(MjBattle) battle = mj_cli_read_battle((*argv)[1], error);
  g_autoptr(MjAmendment) amendment = battle ? try_amendment(battle, (*argv)[1], line, error) : NULL;
  if (!amendment || !mj_amendment_check(amendment, TRUE, error))
    return FALSE;
  g_auto(MjPlayed) played = {MJ_RECORD_ENTRY, mj_entry_censor(amendment->entries->pdata[0]),
                             .effects = mj_amendment_describe(amendment)};
  mj_cli_print_played(&played);
  return TRUE;
}

gboolean mj_cli_orders(GStrv *argv, GError **error) {
  if (!mj_cli_parse(argv, NULL, 1, 1, error))
    return FALSE;
  g_autoptr(MjBattle) battle = mj_cli_read_battle((*argv)[1], error);
  if (!battle)
    return FALSE;
  MJ_EACH (const MjOrderSpec, order, mj_battle_state(battle)->rules->orders) {
    g_autofree char *usage = mj_order_usage(order);
    mj_cli_print("%s\n", usage);
    mj_cli_print_indented(mj_tr(order->help));
  }
  return TRUE;
}
