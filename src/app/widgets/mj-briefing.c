#include "app/widgets/mj-briefing.h"

#include "app/widgets/mj-field-picture.h"
#include "campaign/mj-playable.h"
#include "formats/mj-catalogue.h"
#include "print/field/mj-set-up.h"

static void add_section(GtkWidget *box, const char *title, const char *text) {
  g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
  if (!paragraphs[0])
    return;
  GtkWidget *section = mj_append(box, mj_box_new(GTK_ORIENTATION_VERTICAL, 6));
  mj_append(section, mj_paragraph_new(title, "title-4"));
  for (guint i = 0; paragraphs[i]; i++)
    mj_append(section, mj_paragraph_new(paragraphs[i], NULL));
}

/* A large army has many ranks, so they are measured only when they are asked for. */
static void on_distances_expanded(GtkExpander *expander, GParamSpec *property G_GNUC_UNUSED,
                                  MjBattle *battle) {
  if (gtk_expander_get_child(expander))
    return;
  g_autoptr(MjSurvey) survey = mj_survey_new(mj_battle_state(battle));
  g_autoptr(GArray) measurements = mj_set_up_measurements(survey);
  g_autofree char *key = mj_set_up_key(survey);
  g_autoptr(GString) lines = g_string_new(NULL);
  MJ_EACH_IN (const MjMeasurement, measurement, measurements) {
    g_autofree char *line = g_strdup_printf(_("%s: %s"), measurement->what, measurement->where);
    mj_append_part(lines, "\n", line);
  }
  GtkWidget *box = mj_box_new(GTK_ORIENTATION_VERTICAL, 6);
  mj_append(box, mj_paragraph_new(key, "quiet"));
  mj_append(box, mj_paragraph_new(lines->str, NULL));
  mj_expander_fill(expander, box);
}

static void release_battle(gpointer battle, GClosure *closure G_GNUC_UNUSED) {
  g_object_unref(battle);
}

/* A scenario that cannot begin yet has no diagram; its page says why. */
static void add_set_up(GtkWidget *box, const MjScenario *scenario) {
  g_autoptr(MjBattle) whole = scenario->field ? mj_battle_begin(scenario, 0, NULL) : NULL;
  g_autoptr(MjBattle) battle = whole ? mj_battle_view(whole, NULL) : NULL;
  g_autoptr(MjSurvey) survey = battle ? mj_survey_new(mj_battle_state(battle)) : NULL;
  if (!survey)
    return;
  g_autofree char *summary = mj_set_up_summary(survey);
  GtkWidget *section = mj_append(box, mj_box_new(GTK_ORIENTATION_VERTICAL, 6));
  mj_append(section, mj_paragraph_new(_("Set-up diagram"), "title-4"));
  mj_append(section, mj_field_picture_new_set_up(survey->state));
  mj_append(section, mj_paragraph_new(summary, NULL));
  GtkWidget *distances = mj_append(section, gtk_expander_new(_("Distances for the tape")));
  mj_set_name(distances, _("Distances for the tape"));
  g_signal_connect_data(distances, "notify::expanded", G_CALLBACK(on_distances_expanded),
                        g_object_ref(battle), release_battle, 0);
}

static const char *side_name(const MjScenario *scenario, const char *id) {
  MJ_EACH (const MjPiece, piece, scenario->pieces)
    if (mj_same(piece->id, id))
      return mj_tr(mj_name(piece));
  return NULL;
}

void mj_fill_briefing(GtkWidget *box, const MjScenario *scenario) {
  mj_fill_briefing_for(box, scenario, NULL);
}

void mj_fill_briefing_for(GtkWidget *box, const MjScenario *scenario, const char *side) {
  g_autoptr(GPtrArray) sections = mj_scenario_briefing(scenario, side);
  g_autoptr(GString) rules = g_string_new(mj_tr(scenario->table->name));
  mj_remove_children(box);
  MJ_EACH (const MjSection, section, sections) {
    g_autoptr(GString) title = g_string_new(section->title);
    mj_append_part(title, " · ", side_name(scenario, section->side));
    add_section(box, title->str, section->text);
    if (section_index == 0)
      add_set_up(box, scenario);
  }
  if (sections->len == 0)
    add_set_up(box, scenario);
  mj_append_part(rules, "\n", mj_tr(scenario->table->credit));
  MJ_EACH (const MjOption, option, scenario->table->options) {
    const char *value = mj_scenario_option(scenario, option->id);
    g_autofree char *line =
        g_strdup_printf(_("%s: %s"), mj_tr(option->label), mj_option_value_label(option, value));
    mj_append_part(rules, "\n", mj_same(value, option->fallback) ? NULL : line);
  }
  add_section(box, _("Rules"), rules->str);
}
