#include "rules/custom/language/mj-lookup.h"

#include "base/mj-text.h"

#include <string.h>

GPtrArray *mj_grid_split(const char *text) {
  GPtrArray *lines = MJ_LIST_OF(g_strfreev);
  g_auto(GStrv) whole = g_strsplit_set(text ? text : "", ";\r\n", -1);
  for (guint i = 0; whole[i]; i++) {
    if (!whole[i][strspn(whole[i], " \t|")])
      continue;
    GStrv cells = g_strsplit_set(whole[i], "|\t", -1);
    for (guint k = 0; cells[k]; k++)
      g_strstrip(cells[k]);
    g_ptr_array_add(lines, cells);
  }
  return lines;
}

char *mj_grid_join(const GPtrArray *lines) {
  GString *text = g_string_new(NULL);
  MJ_EACH (char *, cells, lines) {
    g_autofree char *line = g_strjoinv(" | ", cells);
    mj_append_part(text, "; ", g_strstrip(line));
  }
  return g_string_free(text, FALSE);
}

static gboolean parse_between(const char *text, const char *before, const char *after,
                              int *number) {
  gsize ends = strlen(before) + strlen(after);
  if (strlen(text) <= ends || !g_str_has_prefix(text, before) || !g_str_has_suffix(text, after))
    return FALSE;
  g_autofree char *middle = g_strndup(text + strlen(before), strlen(text) - ends);
  return mj_parse_number(middle, number);
}

gboolean mj_band_parse(const char *text, int *low, int *high) {
  static const struct {
    const char *before, *after;
    int direction, step;
  } FORMS[] = {{"", "", 0, 0},      {"", "+", 1, 0},   {"", "ormore", 1, 0}, {">=", "", 1, 0},
               {"≥", "", 1, 0},     {">", "", 1, 1},   {"", "-", -1, 0},     {"", "orless", -1, 0},
               {"upto", "", -1, 0}, {"<=", "", -1, 0}, {"≤", "", -1, 0},     {"<", "", -1, -1}};
  g_autoptr(GString) plain = g_string_ascii_down(g_string_new(text));
  int number = 0;
  g_string_replace(plain, "−", "-", 0);
  g_string_replace(plain, "–", "-", 0);
  if (g_regex_match_simple("\\d\\s+\\d", plain->str, 0, 0))
    return FALSE;
  g_string_replace(plain, " to ", "-", *plain->str != 'u' ? 1 : 0);
  g_string_replace(plain, "up-", "upto", 1);
  g_string_replace(plain, " ", "", 0);
  for (gsize i = 0; i < G_N_ELEMENTS(FORMS); i++)
    if (parse_between(plain->str, FORMS[i].before, FORMS[i].after, &number)) {
      *low = FORMS[i].direction < 0 ? -MJ_MAX_SUM_VALUE : number + FORMS[i].step;
      *high = FORMS[i].direction > 0 ? MJ_MAX_SUM_VALUE : number + FORMS[i].step;
      return TRUE;
    }
  char *dash = plain->len ? strchr(plain->str + 1, '-') : NULL;
  int last = 0;
  if (!dash)
    return FALSE;
  *dash = '\0';
  if (!mj_parse_number(plain->str, &number) || !mj_parse_number(dash + 1, &last))
    return FALSE;
  *low = MIN(number, last);
  *high = MAX(number, last);
  return TRUE;
}

static gboolean read_name(MjScope *scope, MjLookup *lookup, MjHeadings *headings, const char *text,
                          GError **error) {
  g_auto(MjMistake) mistake = {0};
  if (mj_words_have("other others any", text))
    return TRUE;
  char *kept = memcpy(mj_scope_alloc(scope, strlen(text) + 1), text, strlen(text) + 1);
  const MjSum *sum = mj_sum_parse(scope, kept, -1, &mistake);
  if (!sum)
    return mj_fail(error, MJ_ERROR_NONSENSE, "%s", mistake.message);
  if (sum->needs_enemy || sum->kind == MJ_SUM_NUMBER)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   _("The heading “%s” must be a type, a tag or a state, like the first."), text);
  headings->names[headings->count] = sum;
  headings->weight += sum->weight;
  lookup->counts_units |= sum->counts_units;
  return TRUE;
}

static gboolean read_headings(MjScope *scope, MjLookup *lookup, MjHeadings *headings,
                              const GPtrArray *texts, GError **error) {
  int low = 0;
  int high = 0;
  MJ_EACH (const char, text, texts)
    if (g_regex_match_simple("^\\d+([/.-]\\d+[/.-]\\d+|/\\d+)$", text, 0, 0))
      return mj_fail(error, MJ_ERROR_NONSENSE,
                     _("The heading “%s” is a date. A spreadsheet makes one of a band such as 1-2, "
                       "unless its cell is formatted as text."),
                     text);
  headings->are_names = !mj_band_parse(texts->pdata[0], &low, &high);
  MJ_EACH (const char, text, texts) {
    int least = low;
    int most = high;
    int *from = &headings->from[text_index];
    if (headings->are_names) {
      if (!read_name(scope, lookup, headings, text, error))
        return FALSE;
    } else if (!mj_band_parse(text, &low, &high)) {
      return mj_fail(error, MJ_ERROR_NONSENSE,
                     _("The heading “%s” is not a band, such as 4, 1-3 or 7+."), text);
    } else if (text_index && ((low != most + 1 && high != least - 1) ||
                              (text_index > 1 && (low > least) != (from[-1] > from[-2])))) {
      return mj_fail(error, MJ_ERROR_NONSENSE, _("The band “%s” does not follow on from “%s”."),
                     text, (char *)texts->pdata[text_index - 1]);
    }
    *from = low;
    headings->count++;
    headings->weight++;
  }
  return TRUE;
}

static gboolean read_cells(int *cells, char **line, guint width, GError **error) {
  if (g_strv_length(line) != width + 1)
    return mj_fail(error, MJ_ERROR_NONSENSE,
                   ngettext("The line “%s” should have %u figure after its heading.",
                            "The line “%s” should have %u figures after its heading.", width),
                   line[0], width);
  for (guint i = 0; i < width; i++) {
    const char *text = line[i + 1];
    if (*text && !mj_words_have("- – —", text) && !mj_parse_figure(text, &cells[i]))
      return mj_fail(error, MJ_ERROR_NONSENSE, _("“%s”, in the line “%s”, is not a whole number."),
                     text, line[0]);
  }
  return TRUE;
}

const MjLookup *mj_lookup_parse(MjScope *scope, const char *text, GError **error) {
  g_autoptr(GPtrArray) lines = mj_grid_split(text);
  g_autoptr(GPtrArray) down = g_ptr_array_new();
  g_autoptr(GPtrArray) across = g_ptr_array_new();
  guint width = lines->len ? g_strv_length(lines->pdata[0]) - 1 : 0;
  gboolean two_way = width > 1;
  if (width == 0 || lines->len <= (guint)two_way) {
    mj_fail(error, MJ_ERROR_NONSENSE,
            _("A table needs a heading and a figure on each line, as in “1-3 | 0; 4+ | 1”."));
    return NULL;
  }
  if (width > MJ_MAX_HEADINGS || lines->len - two_way > MJ_MAX_HEADINGS) {
    mj_fail(error, MJ_ERROR_LIMIT, _("A table can have %d lines, and as many columns, at most."),
            MJ_MAX_HEADINGS);
    return NULL;
  }
  MjLookup *lookup = mj_scope_alloc(scope, sizeof *lookup + sizeof(int) * width * lines->len);
  lookup->two_way = two_way;
  MJ_EACH (char *, line, lines) {
    if (two_way && line_index == 0) {
      for (guint i = 1; line[i]; i++)
        g_ptr_array_add(across, line[i]);
      continue;
    }
    if (!read_cells(lookup->cells + (gsize)down->len * width, line, width, error))
      return NULL;
    g_ptr_array_add(down, line[0]);
  }
  return read_headings(scope, lookup, &lookup->headings[0], down, error) &&
                 (!two_way || read_headings(scope, lookup, &lookup->headings[1], across, error))
             ? lookup
             : NULL;
}
