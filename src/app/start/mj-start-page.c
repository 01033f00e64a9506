#include "mj-start-page.h"

#include "mj-briefing.h"
#include "mj-catalogue.h"
#include "mj-option-rows.h"
#include "mj-print-page.h"
#include "mj-recent.h"
#include "mj-window.h"

enum { RECENT_SHOWN = 3 };

struct _MjStartPage {
  GtkBox parent;
  GtkWidget *recent_box, *more_button, *briefing, *play_button;
  GtkListBox *recent_list, *scenario_list, *options;
  GtkLabel *title, *summary;
  GPtrArray *recent;    /* MjRecent */
  GPtrArray *scenarios; /* MjScenario, with the options as they have been set */
  MjScenario *chosen;
  gboolean shows_all;
};

G_DEFINE_FINAL_TYPE(MjStartPage, mj_start_page, GTK_TYPE_BOX)

static void fill_recent(MjStartPage *self);

static const MjRecent *recent_of(MjStartPage *self, GtkWidget *part) {
  GtkWidget *row = gtk_widget_get_ancestor(part, GTK_TYPE_LIST_BOX_ROW);
  return self->recent->pdata[gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row))];
}

static void on_forget(MjStartPage *self, GtkWidget *button) {
  mj_recent_forget(recent_of(self, button)->path);
  mj_window_toast(GTK_WIDGET(self), _("Taken off the list. Its file is kept."));
  fill_recent(self);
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
}

static void on_recent_activated(MjStartPage *self, GtkWidget *row) {
  g_autofree char *path = g_strdup(recent_of(self, row)->path);
  mj_window_open(GTK_WIDGET(self), path);
}

static void show_briefing(GtkWidget *widget) {
  mj_fill_briefing(MJ_START_PAGE(widget)->briefing, MJ_START_PAGE(widget)->chosen);
}

static void on_scenario_selected(MjStartPage *self, GtkListBoxRow *row) {
  if (!row)
    return;
  self->chosen = self->scenarios->pdata[gtk_list_box_row_get_index(row)];
  gtk_label_set_text(self->title, mj_tr(self->chosen->title));
  mj_label_show(self->summary, mj_tr(self->chosen->summary));
  mj_fill_option_rows(self->options, self->chosen, show_briefing, GTK_WIDGET(self));
  show_briefing(GTK_WIDGET(self));
}

static void on_play(MjStartPage *self) {
  mj_window_begin(GTK_WIDGET(self), self->chosen);
}

static void on_print(MjStartPage *self) {
  g_autoptr(MjBattle) battle = mj_battle_begin(self->chosen, 0, NULL);
  if (battle)
    mj_window_push(GTK_WIDGET(self), mj_print_page_new(battle));
}

static int by_rules(const void *a, const void *b) {
  return g_strcmp0((*(MjScenario *const *)a)->table->id, (*(MjScenario *const *)b)->table->id);
}

static void fill_scenarios(MjStartPage *self) {
  g_auto(GStrv) ids = mj_catalogue_scenario_ids();
  for (guint i = 0; ids[i]; i++)
    g_ptr_array_add(self->scenarios, mj_catalogue_scenario(ids[i], NULL));
  g_ptr_array_sort(self->scenarios, by_rules);
  MJ_EACH (const MjScenario, scenario, self->scenarios)
    gtk_list_box_append(self->scenario_list,
                        mj_row_new(mj_tr(scenario->title), mj_tr(scenario->table->name)));
  gtk_list_box_select_row(self->scenario_list,
                          gtk_list_box_get_row_at_index(self->scenario_list, 0));
}

/* Filled only when it is first seen: a launch straight into a battle never needs it. */
static void mj_start_page_map(GtkWidget *widget) {
  MjStartPage *self = MJ_START_PAGE(widget);
  if (self->scenarios->len == 0)
    fill_scenarios(self);
  fill_recent(self);
  GTK_WIDGET_CLASS(mj_start_page_parent_class)->map(widget);
}

static gboolean mj_start_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MJ_START_PAGE(widget)->play_button);
}

static void mj_start_page_finalize(GObject *object) {
  g_clear_pointer(&MJ_START_PAGE(object)->recent, g_ptr_array_unref);
  g_ptr_array_unref(MJ_START_PAGE(object)->scenarios);
  G_OBJECT_CLASS(mj_start_page_parent_class)->finalize(object);
}

static void mj_start_page_class_init(MjStartPageClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_start_page_finalize;
  widget->map = mj_start_page_map;
  widget->grab_focus = mj_start_page_grab_focus;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("start-page"));
  gtk_widget_class_bind_template_child(widget, MjStartPage, recent_box);
  gtk_widget_class_bind_template_child(widget, MjStartPage, more_button);
  gtk_widget_class_bind_template_child(widget, MjStartPage, briefing);
  gtk_widget_class_bind_template_child(widget, MjStartPage, play_button);
  gtk_widget_class_bind_template_child(widget, MjStartPage, recent_list);
  gtk_widget_class_bind_template_child(widget, MjStartPage, scenario_list);
  gtk_widget_class_bind_template_child(widget, MjStartPage, options);
  gtk_widget_class_bind_template_child(widget, MjStartPage, title);
  gtk_widget_class_bind_template_child(widget, MjStartPage, summary);
  gtk_widget_class_bind_template_callback(widget, on_more);
  gtk_widget_class_bind_template_callback(widget, on_recent_activated);
  gtk_widget_class_bind_template_callback(widget, on_scenario_selected);
  gtk_widget_class_bind_template_callback(widget, on_play);
  gtk_widget_class_bind_template_callback(widget, on_print);
}

static void mj_start_page_init(MjStartPage *self) {
  self->scenarios = MJ_LIST_OF(mj_scenario_free);
  gtk_widget_init_template(GTK_WIDGET(self));
}
