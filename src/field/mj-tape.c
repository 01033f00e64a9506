#include "field/mj-tape.h"

#include <string.h>

static char *show_inches(MjTape tape, double inches) {
  return mj_field_show_length(tape.field, inches * tape.inch);
}

char *mj_tape_length(MjTape tape, MjLength length) {
  double amount = (double)length.thousandths / MJ_THOUSANDTHS;
  if (length.unit == MJ_UNIT_MILLIMETRE || length.unit == MJ_UNIT_CENTIMETRE)
    return mj_field_show_length(tape.field, amount * mj_unit_size(length.unit) * tape.field->scale /
                                                MJ_THOUSANDTHS);
  return show_inches(tape, length.unit == MJ_UNIT_PACE ? amount / 100 : amount);
}

static char *without_unit(char *shown) {
  shown[strspn(shown, "0123456789.")] = '\0';
  return shown;
}

char *mj_tape_size(MjTape tape, MjPoint size) {
  g_autofree char *width = mj_tape_length(tape, (MjLength){size.x, size.unit});
  g_autofree char *depth = mj_tape_length(tape, (MjLength){size.y, size.unit});
  return size.round && size.x == size.y ? g_strconcat("⌀", width, NULL)
                                        : g_strconcat(without_unit(width), "×", depth, NULL);
}

#define AMOUNT "(?:[0-9]{1,4}(?:[.,][0-9]{1,3}|[¼½¾])?|[¼½¾])"
#define THROW "[0-9]{0,2}[dD][0-9]{1,3}(?:[+−-][0-9]{1,2})?"

static char *show_group(const GMatchInfo *match, int group, MjTape tape) {
  g_autofree char *amount = g_match_info_fetch(match, group);
  MjLength length;
  return mj_length_parse(amount, &length) ? mj_tape_length(tape, length) : NULL;
}

static gboolean append_restated(const GMatchInfo *match, GString *out, void *data) {
  enum { WHOLE, DICE, FROM, BETWEEN, TO };
  MjTape tape = *(const MjTape *)data;
  g_autofree char *dice = g_match_info_fetch(match, DICE);
  if (*dice) {
    g_autofree char *inch = show_inches(tape, 1);
    g_string_append_printf(out, strpbrk(dice, "+−-") ? "(%s) × %s" : "%s × %s", dice, inch);
    return FALSE;
  }
  g_autofree char *from = show_group(match, FROM, tape);
  g_autofree char *between = g_match_info_fetch(match, BETWEEN);
  g_autofree char *to = show_group(match, TO, tape);
  g_autofree char *written = g_match_info_fetch(match, WHOLE);
  if (to && from)
    g_string_append_printf(out, "%s%s%s", without_unit(from), between, to);
  else
    g_string_append(out, to && !*between ? to : written);
  return FALSE;
}

char *mj_tape_restate(MjTape tape, const char *words) {
  static GRegex *lengths;
  if (!tape.field || !words || !strstr(words, "″"))
    return g_strdup(words);
  if (g_once_init_enter(&lengths))
    g_once_init_leave(&lengths, g_regex_new("(?<![0-9])(?:(" THROW ")|(?:(" AMOUNT
                                            ")([–/×x-]))?(" AMOUNT "))″",
                                            0, 0, NULL));
  return g_regex_replace_eval(lengths, words, -1, 0, 0, append_restated, &tape, NULL);
}

void mj_tape_restate_text(MjTape tape, MjText **text) {
  g_autoptr(MjText) old = tape.field && *text && strstr((*text)->format, "%d″") ? *text : NULL;
  if (!old)
    return;
  g_autoptr(GPtrArray) args = MJ_LIST_OF(g_free);
  for (const char *at = strchr(old->format, '%'); at && args->len < old->n_args;
       at = strchr(at + 2, '%')) {
    const char *arg = old->args[args->len];
    if (g_str_has_prefix(at, "%d″"))
      g_ptr_array_add(args, show_inches(tape, g_ascii_strtod(arg, NULL)));
    else if (at[1] != '%')
      g_ptr_array_add(args, g_strdup(arg));
  }
  *text = mj_text_new_from(old->format, old->plural, old->count, (const char *const *)args->pdata,
                           args->len);
}
