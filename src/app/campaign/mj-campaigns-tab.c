#include "mj-campaigns-tab.h"

#include "mj-campaign-edit.h"
#include "mj-campaign-editor.h"
#include "mj-catalogue.h"
#include "mj-file.h"
#include "mj-library.h"
#include "mj-save-file.h"
#include "mj-scenario-shelf.h"
#include "mj-window.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

struct _MjCampaignsTab {
  GtkBox parent;
  GtkListBox *own, *bundled;
  GtkWidget *new_button, *undo_bar;
  GtkLabel *undo_label;
  char *deleted_path; /* with its bytes, until another is deleted */
  GBytes *deleted;
};

G_DEFINE_FINAL_TYPE(MjCampaignsTab, mj_campaigns_tab, GTK_TYPE_BOX)

static void add_button(GtkWidget *row, const char *label, const char *title, const char *action,
                       const char *source) {
  g_autofree char *name = g_strdup_printf(_("%s: %s"), label, title);
  GtkWidget *button =
      g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, "action-target",
                   g_variant_new_bytestring(source), "action-name", action, NULL);
  mj_set_name(button, name);
  mj_set_class(button, "flat", !g_str_equal(action, "campaigns.play"));
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), button);
}

/* source is a path on the shelf, or the id of one of Montjoy's own. */
static void add_row(GtkListBox *list, const char *source, gboolean is_own) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MjScenario) scenario = mj_campaign_load(source, &error);
  g_autofree char *file = g_filename_display_basename(source);
  g_autoptr(GString) about = g_string_new(error ? error->message : mj_tr(scenario->summary));
  const char *title = scenario ? mj_tr(scenario->title) : file;
  mj_append_part(about, "\n", scenario ? mj_tr(scenario->table->name) : NULL);
  GtkWidget *row = mj_row_new(title, about->str);
  gtk_widget_set_focusable(row, FALSE);
  if (is_own)
    add_button(row, _("Delete"), title, "campaigns.delete", source);
  if (scenario && is_own)
    add_button(row, _("Export…"), title, "campaigns.export", source);
  if (scenario) {
    add_button(row, is_own ? _("Edit") : _("Edit a copy"), title,
               is_own ? "campaigns.edit" : "campaigns.copy", source);
    add_button(row, _("Play"), title, "campaigns.play", source);
  }
  gtk_list_box_append(list, row);
}

static void fill_own(MjCampaignsTab *self) {
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_CAMPAIGNS);
  mj_remove_children(GTK_WIDGET(self->own));
  for (guint i = 0; paths[i]; i++)
    add_row(self->own, paths[i], TRUE);
  if (!paths[0])
    gtk_list_box_append(
        self->own, mj_row_new(_("None yet"), _("Paint a map, place your armies, and choose "
                                               "the rules that their battles are fought by.")));
}

static void shelve(GtkWidget *widget, const MjScenario *scenario) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = mj_library_fresh_path(MJ_SHELF_CAMPAIGNS, mj_tr(scenario->title));
  if (mj_scenario_save(scenario, path, &error))
    mj_campaign_editor_open(widget, path);
  else
    mj_window_complain(widget, _("The file was not saved"), error->message);
}

static MjScenario *load(GtkWidget *widget, const char *source) {
  g_autoptr(GError) error = NULL;
  MjScenario *scenario = mj_campaign_load(source, &error);
  if (!scenario)
    mj_window_complain(widget, _("The file cannot be opened"), error->message);
  return scenario;
}

void mj_import_campaign(GtkWidget *widget, const MjScenario *scenario) {
  g_autofree char *text = mj_scenario_to_text(scenario);
  g_auto(GStrv) paths = mj_library_list(MJ_SHELF_CAMPAIGNS);
  for (guint i = 0; paths[i]; i++) {
    g_autoptr(MjScenario) own = mj_campaign_load(paths[i], NULL);
    g_autofree char *other = own ? mj_scenario_to_text(own) : NULL;
    if (g_strcmp0(text, other) == 0) {
      mj_campaign_editor_open(widget, paths[i]);
      return;
    }
  }
  shelve(widget, scenario);
}

static void import(GtkWidget *widget, const char *path) {
  g_autoptr(MjScenario) scenario = load(widget, path);
  if (scenario)
    mj_import_campaign(widget, scenario);
}

static void copy(GtkWidget *widget, const char *id) {
  g_autoptr(MjScenario) scenario = mj_catalogue_scenario(id, NULL);
  g_autoptr(MjScenario) derived = mj_scenario_derive(scenario);
  shelve(widget, derived);
}

static void play(GtkWidget *widget, const char *source) {
  g_autoptr(MjScenario) scenario = load(widget, source);
  if (scenario)
    mj_window_begin(widget, scenario);
}

static void export(GtkWidget *widget, const char *path) {
  g_autoptr(MjScenario) scenario = load(widget, path);
  if (!scenario)
    return;
  char *text = mj_scenario_to_text(scenario);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  mj_save_file(widget, _("Export the campaign"), mj_tr(scenario->title), "xml", bytes);
}

static void delete_file(GtkWidget *widget, const char *path) {
  MjCampaignsTab *self = MJ_CAMPAIGNS_TAB(widget);
  g_autoptr(GError) error = NULL;
  g_autoptr(GBytes) bytes = mj_file_read(path, MJ_MAX_IMPORT_BYTES, &error);
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *news = g_strdup_printf(_("Deleted %s"), name);
  if (bytes && g_unlink(path) != 0)
    mj_fail_to_write(&error, path, errno);
  if (error) {
    mj_window_complain(widget, _("The file was not deleted"), error->message);
    return;
  }
  g_free(self->deleted_path);
  g_clear_pointer(&self->deleted, g_bytes_unref);
  self->deleted_path = g_strdup(path);
  self->deleted = g_steal_pointer(&bytes);
  gtk_label_set_text(self->undo_label, news);
  gtk_widget_set_visible(self->undo_bar, TRUE);
  gtk_widget_grab_focus(gtk_widget_get_last_child(self->undo_bar));
  fill_own(self);
}

static void on_undo(MjCampaignsTab *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_file_test(self->deleted_path, G_FILE_TEST_EXISTS)
                              ? mj_library_fresh_path(MJ_SHELF_CAMPAIGNS, _("Campaign"))
                              : g_strdup(self->deleted_path);
  if (!mj_file_write(path, g_bytes_get_data(self->deleted, NULL), g_bytes_get_size(self->deleted),
                     &error)) {
    mj_window_complain(GTK_WIDGET(self), _("The file was not saved"), error->message);
    return;
  }
  gtk_widget_grab_focus(self->new_button);
  gtk_widget_set_visible(self->undo_bar, FALSE);
  fill_own(self);
}

static void on_new(MjCampaignsTab *self) {
  g_autoptr(MjScenario) scenario = mj_catalogue_blank_campaign();
  shelve(GTK_WIDGET(self), scenario);
}

static void on_import(MjCampaignsTab *self) {
  mj_choose_file(GTK_WIDGET(self), _("Import a campaign"), "xml", import);
}

static const struct {
  const char *name;
  void (*run)(GtkWidget *widget, const char *source);
} ACTIONS[] = {
    {"campaigns.play", play},     {"campaigns.edit", mj_campaign_editor_open},
    {"campaigns.copy", copy},     {"campaigns.delete", delete_file},
    {"campaigns.export", export},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter) {
  g_autofree char *source = g_variant_dup_bytestring(parameter, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    if (g_str_equal(ACTIONS[i].name, name))
      ACTIONS[i].run(widget, source);
}

static void mj_campaigns_tab_map(GtkWidget *widget) {
  fill_own(MJ_CAMPAIGNS_TAB(widget));
  GTK_WIDGET_CLASS(mj_campaigns_tab_parent_class)->map(widget);
}

static gboolean mj_campaigns_tab_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(MJ_CAMPAIGNS_TAB(widget)->new_button);
}

static void mj_campaigns_tab_finalize(GObject *object) {
  g_free(MJ_CAMPAIGNS_TAB(object)->deleted_path);
  g_clear_pointer(&MJ_CAMPAIGNS_TAB(object)->deleted, g_bytes_unref);
  G_OBJECT_CLASS(mj_campaigns_tab_parent_class)->finalize(object);
}

static void mj_campaigns_tab_class_init(MjCampaignsTabClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_campaigns_tab_finalize;
  widget->map = mj_campaigns_tab_map;
  widget->grab_focus = mj_campaigns_tab_grab_focus;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("campaigns-tab"));
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, own);
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, bundled);
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, new_button);
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, undo_bar);
  gtk_widget_class_bind_template_child(widget, MjCampaignsTab, undo_label);
  gtk_widget_class_bind_template_callback(widget, on_new);
  gtk_widget_class_bind_template_callback(widget, on_import);
  gtk_widget_class_bind_template_callback(widget, on_undo);
  for (gsize i = 0; i < G_N_ELEMENTS(ACTIONS); i++)
    gtk_widget_class_install_action(widget, ACTIONS[i].name, "ay", activate);
}

static void mj_campaigns_tab_init(MjCampaignsTab *self) {
  g_auto(GStrv) ids = mj_catalogue_campaign_ids();
  gtk_widget_init_template(GTK_WIDGET(self));
  for (guint i = 0; ids[i]; i++)
    add_row(self->bundled, ids[i], FALSE);
}
