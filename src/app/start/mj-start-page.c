#include "app/start/mj-start-page.h"

#include "app/library/mj-option-rows.h"
#include "app/library/mj-table-rows.h"
#include "app/scenarios/mj-scenario-widgets.h"
#include "app/solo/mj-solo-rows.h"
#include "app/start/mj-recent.h"
#include "app/widgets/mj-briefing.h"
#include "app/widgets/mj-snug-scroller.h"
#include "app/widgets/mj-window-actions.h"
#include "draft/library/mj-library.h"
#include "draft/library/mj-scenario-shelf.h"
#include "formats/mj-catalogue.h"
#include "rules/custom/language/mj-gear-summary.h"

enum { RECENT_SHOWN = 3 };

struct _MjStartPage {
  GtkBox parent;
  GtkWidget *recent_box, *more_button, *briefing, *play_button, *options_box, *rules_list, *armies;
  GtkWidget *balance_button;
  GtkListBox *recent_list, *scenario_list, *options;
  GtkLabel *title, *summary;
  AdwComboRow *rules;
  MjTableRows *table_rows;
  MjSoloRows *solo_rows;
  GPtrArray *recent;        /* MjRecent */
  GPtrArray *own, *bundled; /* MjListedScenario, with the options as they have been set */
  char *stamp;              /* of the shelf when own was read */
  GPtrArray *offered;       /* MjListedScenario: one for each row */
  const MjListedScenario *chosen;
  GPtrArray *tables; /* MjRuleTable: what the row of rules offers; NULL while it is being filled */
  gboolean shows_all;
};

G_DEFINE_FINAL_TYPE(MjStartPage, mj_start_page, GTK_TYPE_BOX)

static void fill_recent(MjStartPage *self);

static const MjRecent *recent_of(MjStartPage *self, GtkWidget *part) {
  GtkWidget *row = gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW);
  return self->recent->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
}

/* For when the button that had the focus has gone. */
static void focus_recent(MjStartPage *self, int position) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->recent_list, position);
  gtk_widget_grab_focus(row ? GTK_WIDGET(row) : self->play_button);
}

static void on_forget(MjStartPage *self, GtkWidget *button) {
  mj_recent_forget(recent_of(self, button)->path);
  mj_window_toast(GTK_WIDGET(self), _("Taken off the list. Its file is kept."));
  fill_recent(self);
  focus_recent(self, 0);
}

static GtkWidget *recent_row_new(MjStartPage *self, const MjRecent *recent) {
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(recent->when);
  /* Translators: a date and time, as for strftime. */
  g_autofree char *when = recent->when ? g_date_time_format(time, _("%-d %b %Y, %H:%M"))
                                       : g_strdup(_("The file is missing"));
  g_autofree char *place = g_filename_display_name(recent->path);
  g_autoptr(GString) subtitle = g_string_new(recent->progress);
  mj_append_part(subtitle, "\n", when);
  GtkWidget *row = mj_row_new(recent->title ? recent->title : place, subtitle->str);
  GtkWidget *forget = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "valign",
                                   GTK_ALIGN_CENTER, "tooltip-text", _("Take off the list"), NULL);
  g_autofree char *name =
      g_strdup_printf(_("Carry on with %s"), recent->title ? recent->title : place);
  mj_set_name(row, name);
  mj_set_name(forget, _("Take off the list"));
  mj_add_classes(forget, "flat circular");
  g_signal_connect_swapped(forget, "clicked", G_CALLBACK(on_forget), self);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), forget);
  gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
  gtk_widget_set_tooltip_text(row, place);
  return row;
}

static void fill_recent(MjStartPage *self) {
  mj_remove_children(GTK_WIDGET(self->recent_list));
  g_clear_pointer(&self->recent, g_ptr_array_unref);
  self->recent = mj_recent_list();
  MJ_EACH (const MjRecent, recent, self->recent)
    if (self->shows_all || recent_index < RECENT_SHOWN)
      gtk_list_box_append(self->recent_list, recent_row_new(self, recent));
  gtk_widget_set_visible(self->recent_box, self->recent->len > 0);
  gtk_widget_set_visible(self->more_button, !self->shows_all && self->recent->len > RECENT_SHOWN);
}

static void on_more(MjStartPage *self) {
  self->shows_all = TRUE;
  fill_recent(self);
  focus_recent(self, RECENT_SHOWN);
}

static void on_recent_activated(MjStartPage *self, GtkWidget *row) {
  g_autofree char *path = g_strdup(recent_of(self, row)->path);
  mj_window_open(GTK_WIDGET(self), path);
}

static MjRuleTable *chosen_table(MjStartPage *self) {
  guint chosen = adw_combo_row_get_selected(self->rules);
  return self->tables && chosen < self->tables->len ? self->tables->pdata[chosen]
                                                    : self->chosen->scenario->table;
}

/* The chosen scenario under the chosen rules; NULL, having said why, if they do not fit. */
static MjScenario *scenario_to_play(MjStartPage *self) {
  g_autoptr(GError) error = NULL;
  MjScenario *scenario = mj_scenario_with_table(self->chosen->scenario, chosen_table(self), &error);
  if (!scenario)
    mj_window_complain(GTK_WIDGET(self), _("Those rules do not fit this scenario"), error->message);
  return scenario;
}

/* The same on the players' own table. */
static MjScenario *scenario_as_set_up(MjStartPage *self) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjScenario) scenario = scenario_to_play(self);
  if (!scenario || mj_table_rows_finish(self->table_rows, scenario, &error))
    return g_steal_pointer(&scenario);
  mj_window_complain(GTK_WIDGET(self), _("The table cannot be set up"), error->message);
  return NULL;
}

static void show_armies(MjStartPage *self, const MjScenario *scenario) {
  g_autoptr(MjRuleTable) priced = mj_scenario_priced_table(scenario);
  mj_remove_children(self->armies);
  MJ_EACH (const MjPiece, side, scenario->pieces) {
    if (side->kind != MJ_PIECE_SIDE)
      continue;
    g_autoptr(MjArmy) army = mj_army_from_side(scenario, side->id);
    g_autofree char *summary = mj_army_priced_summary(army, priced);
    GtkWidget *box = mj_append(self->armies, mj_box_new(GTK_ORIENTATION_VERTICAL, 2));
    mj_append(box, mj_paragraph_new(mj_tr(mj_name(side)), "heading"));
    mj_append(box,
              mj_paragraph_new(*summary ? summary : _("Raised when the battle begins."), NULL));
  }
}

static void show_briefing(GtkWidget *widget) {
  MjStartPage *self = MJ_START_PAGE(widget);
  g_autoptr(MjScenario) scenario = scenario_to_play(self);
  if (scenario) {
    mj_table_rows_apply(self->table_rows, scenario, NULL); /* Play says why, if it fails */
    mj_fill_briefing_for(self->briefing, scenario, mj_solo_rows_own_side(self->solo_rows));
    show_armies(self, scenario);
  } else {
    adw_combo_row_set_selected(self->rules, 0);
  }
}

static void on_rules_chosen(MjStartPage *self) {
  if (self->tables)
    show_briefing(GTK_WIDGET(self));
}

/* kept is the name of the rules that are to stay chosen, or NULL for the scenario's own. */
static void offer_rules(MjStartPage *self, const char *kept) {
  g_clear_pointer(&self->tables, g_ptr_array_unref);
  GPtrArray *tables = mj_combo_row_fill_rules(self->rules, self->chosen->scenario->table);
  MJ_EACH (const MjRuleTable, table, tables)
    if (g_strcmp0(table->name, kept) == 0)
      adw_combo_row_set_selected(self->rules, table_index);
  self->tables = tables;
  gtk_widget_set_visible(self->rules_list, tables->len > 1);
  gtk_widget_set_visible(self->options_box,
                         tables->len > 1 || self->chosen->scenario->table->options->len > 0);
  show_briefing(GTK_WIDGET(self));
}

static void on_scenario_selected(MjStartPage *self, GtkListBoxRow *row) {
  if (!row)
    return;
  self->chosen = self->offered->pdata[gtk_list_box_row_get_index(row)];
  MjScenario *scenario = self->chosen->scenario;
  gtk_label_set_text(self->title, mj_tr(scenario->title));
  mj_label_show(self->summary, mj_tr(scenario->summary));
  mj_fill_option_rows(self->options, scenario, show_briefing, GTK_WIDGET(self));
  mj_table_rows_show(self->table_rows, scenario);
  gtk_widget_set_visible(self->balance_button, !scenario->campaign);
  g_autoptr(MjBattle) battle = mj_battle_begin(scenario, 0, NULL); /* Play says why, if it fails */
  gtk_widget_set_visible(GTK_WIDGET(self->solo_rows), battle != NULL);
  if (battle)
    mj_solo_rows_show(self->solo_rows, mj_battle_state(battle));
  offer_rules(self, NULL);
}

static void on_play(MjStartPage *self) {
  g_autoptr(MjScenario) scenario = scenario_as_set_up(self);
  g_autoptr(GError) error = NULL;
  g_autoptr(MjBattle) battle =
      scenario ? mj_battle_begin(scenario, mj_random_seed(), &error) : NULL;
  if (battle && mj_solo_setup_apply(mj_solo_rows_setup(self->solo_rows), battle, &error))
    mj_window_play_new(GTK_WIDGET(self), battle);
  else if (error)
    mj_window_complain(GTK_WIDGET(self), _("The battle cannot begin"), error->message);
}

static void on_print(MjStartPage *self) {
  g_autoptr(MjScenario) scenario = scenario_as_set_up(self);
  if (scenario)
    mj_print_scenario(GTK_WIDGET(self), scenario);
}

static void on_test_balance(MjStartPage *self) {
  g_autoptr(MjScenario) scenario = scenario_as_set_up(self);
  if (scenario)
    mj_window_test_balance(GTK_WIDGET(self), scenario);
}

static void offer_scenarios(MjStartPage *self, const GPtrArray *scenarios) {
  MJ_EACH (MjListedScenario, listed, scenarios) {
    if (!listed->scenario) /* the tab Scenarios says what is wrong with it */
      continue;
    g_autofree char *outline = mj_scenario_outline(listed->scenario);
    GtkWidget *row = mj_row_new(mj_tr(listed->scenario->title), outline);
    if (listed->path)
      adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                                g_object_new(GTK_TYPE_LABEL, "label", _("Yours"), "css-classes",
                                             (const char *[]){"small", "accent", NULL}, NULL));
    g_ptr_array_add(self->offered, listed);
    gtk_list_box_append(self->scenario_list, row);
  }
}

/* The user's come first, so that the one last worked on is ready to play. */
static void fill_scenarios(MjStartPage *self) {
  g_autoptr(GPtrArray) before = g_steal_pointer(&self->own); /* until its option rows have gone */
  gtk_list_box_set_selection_mode(self->scenario_list, GTK_SELECTION_NONE);
  mj_remove_children(GTK_WIDGET(self->scenario_list));
  g_ptr_array_set_size(self->offered, 0);
  self->own = mj_scenarios_own();
  if (!self->bundled)
    self->bundled = mj_scenarios_playable();
  offer_scenarios(self, self->own);
  offer_scenarios(self, self->bundled);
  gtk_list_box_set_selection_mode(self->scenario_list, GTK_SELECTION_BROWSE);
  gtk_list_box_select_row(self->scenario_list,
                          gtk_list_box_get_row_at_index(self->scenario_list, 0));
}

/* Filled only when it is seen: a launch straight into a battle never needs it. */
static void mj_start_page_map(GtkWidget *widget) {
  MjStartPage *self = MJ_START_PAGE(widget);
  g_autofree char *before = self->stamp;
  self->stamp = mj_library_checksum(MJ_SHELF_SCENARIOS);
  if (g_strcmp0(before, self->stamp) != 0) {
    fill_scenarios(self);
  } else {
    g_autofree char *kept =
        adw_combo_row_get_selected(self->rules) ? g_strdup(chosen_table(self)->name) : NULL;
    offer_rules(self, kept);
  }
  fill_recent(self);
  GTK_WIDGET_CLASS(mj_start_page_parent_class)->map(widget);
}

static void open_dropped(GtkWidget *widget, const char *path) {
  mj_window_open(widget, path);
}

static gboolean mj_start_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MJ_START_PAGE(widget)->play_button);
}

static void mj_start_page_dispose(GObject *object) {
  g_clear_pointer(&MJ_START_PAGE(object)->tables, g_ptr_array_unref);
  G_OBJECT_CLASS(mj_start_page_parent_class)->dispose(object);
}

static void mj_start_page_finalize(GObject *object) {
  MjStartPage *self = MJ_START_PAGE(object);
  g_clear_pointer(&self->recent, g_ptr_array_unref);
  g_clear_pointer(&self->own, g_ptr_array_unref);
  g_clear_pointer(&self->bundled, g_ptr_array_unref);
  g_ptr_array_unref(self->offered);
  g_free(self->stamp);
  G_OBJECT_CLASS(mj_start_page_parent_class)->finalize(object);
}

static void mj_start_page_class_init(MjStartPageClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_start_page_finalize;
  G_OBJECT_CLASS(class)->dispose = mj_start_page_dispose;
  widget->map = mj_start_page_map;
  widget->grab_focus = mj_start_page_grab_focus;
  g_type_ensure(MJ_TYPE_SNUG_SCROLLER);
  g_type_ensure(MJ_TYPE_SOLO_ROWS);
  g_type_ensure(MJ_TYPE_TABLE_ROWS);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("start/start-page"));
  gtk_widget_class_bind_template_child(widget, MjStartPage, recent_box);
  gtk_widget_class_bind_template_child(widget, MjStartPage, more_button);
  gtk_widget_class_bind_template_child(widget, MjStartPage, briefing);
  gtk_widget_class_bind_template_child(widget, MjStartPage, play_button);
  gtk_widget_class_bind_template_child(widget, MjStartPage, balance_button);
  gtk_widget_class_bind_template_child(widget, MjStartPage, recent_list);
  gtk_widget_class_bind_template_child(widget, MjStartPage, scenario_list);
  gtk_widget_class_bind_template_child(widget, MjStartPage, options);
  gtk_widget_class_bind_template_child(widget, MjStartPage, title);
  gtk_widget_class_bind_template_child(widget, MjStartPage, summary);
  gtk_widget_class_bind_template_child(widget, MjStartPage, options_box);
  gtk_widget_class_bind_template_child(widget, MjStartPage, rules_list);
  gtk_widget_class_bind_template_child(widget, MjStartPage, rules);
  gtk_widget_class_bind_template_child(widget, MjStartPage, armies);
  gtk_widget_class_bind_template_child(widget, MjStartPage, table_rows);
  gtk_widget_class_bind_template_child(widget, MjStartPage, solo_rows);
  gtk_widget_class_bind_template_callback(widget, show_briefing);
  gtk_widget_class_bind_template_callback(widget, on_rules_chosen);
  gtk_widget_class_bind_template_callback(widget, on_more);
  gtk_widget_class_bind_template_callback(widget, on_recent_activated);
  gtk_widget_class_bind_template_callback(widget, on_play);
  gtk_widget_class_bind_template_callback(widget, on_print);
  gtk_widget_class_bind_template_callback(widget, on_test_balance);
}

static void mj_start_page_init(MjStartPage *self) {
  self->offered = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  mj_list_follow(self->scenario_list, G_CALLBACK(on_scenario_selected), GTK_WIDGET(self));
  mj_accept_drops(GTK_WIDGET(self), open_dropped, NULL);
}
