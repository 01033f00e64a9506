/* The luck of the dice, in words. */
#include "report/mj-report-private.h"

#include <math.h>

static const double EVEN_LEAN = 0.85; /* standard deviations: luck that comes once in five games */

static char *give_verdict(const MjLuck *luck, const MjState *state) {
  /* The normal curve is a fair guide only to a sum of several fights, and not far into its tail. */
  const int enough_fights = 10;
  const double least_chance = 1e-3;
  double chance = erfc(fabs(luck->lean) / G_SQRT2) / 2;
  const char *name = mj_side_name(state, luck->lean < 0);
  GString *out = g_string_new(NULL);
  int games = (int)lround(1 / MAX(chance, least_chance));
  if (fabs(luck->lean) < EVEN_LEAN)
    g_string_append(out, _("The dice were close to even: neither side can blame them."));
  else if (luck->n_weighed < enough_fights)
    g_string_printf(out, _("The luckier side: %s."), name);
  else if (chance < least_chance)
    g_string_printf(
        out, _("The luckier side: %s. Such luck comes less than once in a thousand games."), name);
  else
    g_string_printf(out,
                    ngettext("The luckier side: %s. Such luck comes about once in %d game.",
                             "The luckier side: %s. Such luck comes about once in %d games.",
                             games),
                    name, games);
  g_string_append_c(out, ' ');
  if (luck->n_weighed == luck->n_fights)
    g_string_append_printf(out,
                           ngettext("That is by the exact odds of %d fight.",
                                    "That is by the exact odds of all %d fights.", luck->n_fights),
                           luck->n_fights);
  else
    g_string_append_printf(out,
                           ngettext("That is by the exact odds of %d of the %d fights.",
                                    "That is by the exact odds of %d of the %d fights.",
                                    luck->n_fights),
                           luck->n_weighed, luck->n_fights);
  return g_string_free(out, FALSE);
}

/* "7 (expected 5.9)", or "" where the row does not apply to the side. */
static char *figures(const MjLuckRow *row, int side) {
  if (!row->applies[side])
    return g_strdup("");
  return g_strdup_printf(row->is_average ? _("%.2f (expected %.2f)") : _("%.0f (expected %.1f)"),
                         row->actual[side], row->expected[side]);
}

static void add_table(MjDocNode *section, const MjLuck *luck, const MjState *state) {
  MjDocNode *table = mj_doc_add(section, MJ_DOC_TABLE, MJ_STYLE_PLAIN, NULL);
  mj_doc_add_row(table, MJ_STYLE_PLAIN,
                 (const char *[]){"", mj_side_name(state, 0), mj_side_name(state, 1), NULL});
  MJ_EACH_IN (const MjLuckRow, row, luck->rows) {
    g_autofree char *first = figures(row, 0);
    g_autofree char *second = figures(row, 1);
    mj_doc_add_row(table, MJ_STYLE_PLAIN, (const char *[]){row->label, first, second, NULL});
  }
}

static void add_upsets(MjDocNode *section, const MjLuck *luck, const MjState *state) {
  MjDocNode *topic =
      mj_doc_add(section, MJ_DOC_TOPIC, MJ_STYLE_PLAIN, _("The least likely throws"));
  MjDocNode *list = mj_doc_add(topic, MJ_DOC_LIST, MJ_STYLE_RUN_IN, NULL);
  MJ_EACH_IN (const MjUpset, upset, luck->upsets) {
    /* Translators: a chance, as in "1 in 36". */
    g_autofree char *odds = g_strdup_printf(_("1 in %.0f"), 1 / upset->chance);
    g_autofree char *label = g_strjoin(", ", mj_side_name(state, upset->side), odds, NULL);
    mj_doc_add_item(list, upset->side, label, upset->text);
  }
}

void mj_report_add_luck(MjArticle *article, const MjState *state, const MjLuck *luck) {
  g_autofree char *verdict = luck->n_weighed ? give_verdict(luck, state) : NULL;
  if (!verdict && luck->rows->len == 0)
    return;
  MjDocNode *section =
      mj_doc_add_section(article->body, "luck", _("The luck of the dice"), _("Luck"));
  mj_doc_add_paragraph(section, MJ_STYLE_PLAIN, MJ_ALL_MEDIA, verdict);
  if (luck->rows->len)
    add_table(section, luck, state);
  if (luck->upsets->len)
    add_upsets(section, luck, state);
}
