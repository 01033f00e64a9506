#include "app/window/mj-window.h"

#include "app/armies/mj-army-editor.h"
#include "app/armies/mj-import-page.h"
#include "app/balance/mj-balance-page.h"
#include "app/battle/mj-battle-page.h"
#include "app/campaign/mj-campaign-page.h"
#include "app/library/mj-editor-page.h"
#include "app/print/mj-print-page.h"
#include "app/report/mj-replay-page.h"
#include "app/report/mj-report-page.h"
#include "app/start/mj-recent.h"
#include "app/widgets/mj-access.h"
#include "app/widgets/mj-keys.h"
#include "app/widgets/mj-save-file.h"
#include "app/widgets/mj-window-actions.h"
#include "app/window/mj-home-page.h"
#include "app/window/mj-open-file.h"
#include "formats/mj-battle-xml.h"

struct _MjWindow {
  AdwApplicationWindow parent;
  AdwToastOverlay *toasts;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE(MjWindow, mj_window, ADW_TYPE_APPLICATION_WINDOW)

static GtkWidget *top_page(MjWindow *self) {
  return gtk_widget_get_last_child(GTK_WIDGET(self->pages));
}

static MjStore *store_of(GtkWidget *page) {
  if (MJ_IS_CAMPAIGN_PAGE(page))
    return mj_campaign_page_store(MJ_CAMPAIGN_PAGE(page));
  return MJ_IS_BATTLE_PAGE(page) ? mj_battle_page_store(MJ_BATTLE_PAGE(page)) : NULL;
}

static void show_page(MjWindow *self, GtkWidget *page) {
  gtk_stack_set_visible_child(self->pages, page);
  gtk_widget_grab_focus(page);
}

static void push(MjWindow *self, GtkWidget *page) {
  gtk_stack_add_child(self->pages, page);
  show_page(self, page);
}

static void remember(MjWindow *self) {
  g_autoptr(GPtrArray) open = g_ptr_array_new();
  MJ_EACH_CHILD (page, GTK_WIDGET(self->pages)) {
    MjStore *store = store_of(page);
    if (store)
      mj_recent_add(store);
    if (store && mj_store_path(store))
      g_ptr_array_add(open, (char *)mj_store_path(store));
  }
  mj_recent_set_open(open);
}

static void pop(MjWindow *self) {
  GtkWidget *page = top_page(self);
  if (!gtk_widget_get_prev_sibling(page))
    return;
  gboolean had_store = store_of(page) != NULL;
  if (had_store)
    mj_recent_add(store_of(page));
  show_page(self, gtk_widget_get_prev_sibling(page));
  gtk_stack_remove(self->pages, page);
  if (had_store)
    remember(self);
}

/* The one question that Montjoy asks, since here alone something could be lost. */
static gboolean may_leave(MjWindow *self, GtkWidget *page, GCallback leave) {
  MjStore *store = store_of(page);
  MjEditorDocument *document =
      MJ_IS_EDITOR_PAGE(page) ? mj_editor_page_document(MJ_EDITOR_PAGE(page)) : NULL;
  if (store ? mj_store_flush(store) : !document || mj_editor_document_flush(document))
    return TRUE;
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
      GTK_WINDOW(self), _("The latest changes are not saved"),
      _("The file could not be written. Stay, and save it somewhere else, or they will be lost.")));
  adw_message_dialog_add_responses(dialog, "leave", _("_Lose Them"), "close", _("_Stay"), NULL);
  adw_message_dialog_set_response_appearance(dialog, "leave", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response(dialog, "close");
  g_signal_connect_object(dialog, "response::leave", leave, self, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
  return FALSE;
}

static void play(MjWindow *self, MjStore *store) {
  gboolean is_campaign = mj_battle_scenario(mj_store_battle(store))->campaign != NULL;
  push(self, is_campaign ? mj_campaign_page_new(store) : mj_battle_page_new(store));
  remember(self);
}

static void print(MjWindow *self, MjBattle *battle) {
  push(self, mj_print_page_new(battle));
}

static void print_reference(MjWindow *self, MjBattle *battle) {
  GtkWidget *page = mj_print_page_new(battle);
  mj_print_page_choose(MJ_PRINT_PAGE(page), MJ_PRINT_REFERENCE);
  push(self, page);
}

static void report(MjWindow *self, MjBattle *battle) {
  const char *path = NULL;
  MJ_EACH_CHILD (page, GTK_WIDGET(self->pages))
    if (store_of(page) && mj_store_battle(store_of(page)) == battle)
      path = mj_store_path(store_of(page));
  push(self, mj_report_page_new(battle, path));
}

static void replay(MjWindow *self, MjBattle *battle) {
  push(self, mj_replay_page_new(battle));
}

static void test_balance(MjWindow *self, MjBattle *battle) {
  push(self, mj_balance_page_new(mj_battle_scenario(battle)));
}

gboolean mj_window_holds(MjWindow *self, GFile *file) {
  MJ_EACH_CHILD (page, GTK_WIDGET(self->pages)) {
    const char *path = store_of(page) ? mj_store_path(store_of(page)) : NULL;
    g_autoptr(GFile) held = path ? g_file_new_for_path(path) : NULL;
    if (held && g_file_equal(held, file))
      return TRUE;
  }
  return FALSE;
}

static void open_file_action(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *path) {
  mj_open_file(widget, g_variant_get_bytestring(path));
}

static void edit_scenario_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                                 GVariant *path) {
  mj_open_scenario_editor(widget, g_variant_get_bytestring(path));
}

static void import_scenario_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                                   GVariant *path) {
  mj_import_scenario(widget, g_variant_get_bytestring(path));
}

static void toast_action(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *text) {
  g_autofree char *markup = g_markup_escape_text(g_variant_get_string(text, NULL), -1);
  adw_toast_overlay_add_toast(MJ_WINDOW(widget)->toasts, adw_toast_new(markup));
}

static void remember_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                            GVariant *parameter G_GNUC_UNUSED) {
  remember(MJ_WINDOW(widget));
}

static void open_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED) {
  mj_choose_file(widget, _("Open a battle, scenario, army or report"),
                 MJ_BATTLE_EXTENSION " xml " MJ_IMPORT_SUFFIXES, mj_window_open);
}

static void back_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                        GVariant *parameter G_GNUC_UNUSED) {
  MjWindow *self = MJ_WINDOW(widget);
  if (may_leave(self, top_page(self), G_CALLBACK(pop)))
    pop(self);
}

static void shortcuts_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                             GVariant *parameter G_GNUC_UNUSED) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MJ_UI("window/shortcuts"));
  GtkWindow *shortcuts = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
  /* In large text it would outgrow a small screen. */
  g_autoptr(GtkWidget) keys = g_object_ref(gtk_window_get_child(shortcuts));
  gtk_window_set_child(shortcuts, NULL);
  GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", keys, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_GROUP, "propagate-natural-width", TRUE,
                                     "propagate-natural-height", TRUE, "max-content-width",
                                     gtk_widget_get_width(widget) - 20, "max-content-height",
                                     gtk_widget_get_height(widget) - 80, NULL);
  mj_set_name(scroller, _("Keyboard shortcuts"));
  gtk_window_set_child(shortcuts, scroller);
  gtk_window_set_transient_for(shortcuts, GTK_WINDOW(widget));
  gtk_window_present(shortcuts);
}

static void about_action(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                         GVariant *parameter G_GNUC_UNUSED) {
  adw_show_about_window(GTK_WINDOW(widget), "application-name", _("Montjoy"), "application-icon",
                        MJ_APP_ID, "version", MJ_VERSION, "license-type", GTK_LICENSE_MIT_X11,
                        "comments",
                        _("Keeps the books beside a table of miniatures. Each scenario’s briefing "
                          "credits the authors of its rules."),
                        /* Translators: your names, one a line, or how the translation was made. */
                        "translator-credits", _("translator-credits"), NULL);
}

static gboolean mj_window_close_request(GtkWindow *window) {
  MjWindow *self = MJ_WINDOW(window);
  for (GtkWidget *page = top_page(self); page; page = gtk_widget_get_prev_sibling(page))
    if (!may_leave(self, page, G_CALLBACK(gtk_window_destroy)))
      return TRUE;
  remember(self);
  return GTK_WINDOW_CLASS(mj_window_parent_class)->close_request(window);
}

static void install_signal(const char *name, GType parameter, GCallback handler) {
  g_signal_new_class_handler(name, MJ_TYPE_WINDOW, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, handler,
                             NULL, NULL, NULL, G_TYPE_NONE, 1, parameter);
}

/* What mj-window-actions.h asks for. */
static void install_page_actions(GtkWidgetClass *widget) {
  gtk_widget_class_install_action(widget, "win.open-file", "ay", open_file_action);
  gtk_widget_class_install_action(widget, "win.edit-scenario", "ay", edit_scenario_action);
  gtk_widget_class_install_action(widget, "win.import-scenario", "ay", import_scenario_action);
  gtk_widget_class_install_action(widget, "win.toast", "s", toast_action);
  gtk_widget_class_install_action(widget, "win.remember", NULL, remember_action);
  install_signal("push", GTK_TYPE_WIDGET, G_CALLBACK(push));
  install_signal("play", MJ_TYPE_STORE, G_CALLBACK(play));
  install_signal("edit-army", MJ_TYPE_ARMY_DOCUMENT, G_CALLBACK(mj_edit_army));
  install_signal("print", MJ_TYPE_BATTLE, G_CALLBACK(print));
  install_signal("print-reference", MJ_TYPE_BATTLE, G_CALLBACK(print_reference));
  install_signal("report", MJ_TYPE_BATTLE, G_CALLBACK(report));
  install_signal("test-balance", MJ_TYPE_BATTLE, G_CALLBACK(test_balance));
  install_signal("replay", MJ_TYPE_BATTLE, G_CALLBACK(replay));
}

static void mj_window_class_init(MjWindowClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  GTK_WINDOW_CLASS(class)->close_request = mj_window_close_request;
  mj_mend_accessibility();
  g_type_ensure(MJ_TYPE_HOME_PAGE);
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("window/window"));
  gtk_widget_class_bind_template_child(widget, MjWindow, toasts);
  gtk_widget_class_bind_template_child(widget, MjWindow, pages);
  install_page_actions(widget);
  gtk_widget_class_install_action(widget, "win.open", NULL, open_action);
  gtk_widget_class_install_action(widget, "win.back", NULL, back_action);
  gtk_widget_class_install_action(widget, "win.shortcuts", NULL, shortcuts_action);
  gtk_widget_class_install_action(widget, "win.about", NULL, about_action);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_o, GDK_CONTROL_MASK, "win.open", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_Left, GDK_ALT_MASK, "win.back", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_question, GDK_CONTROL_MASK, "win.shortcuts",
                                      NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_F1, 0, "win.shortcuts", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget, GDK_KEY_q, GDK_CONTROL_MASK, "window.close", NULL);
}

/* As large as a laptop's whole screen, or this screen if it is smaller. */
static void fit_screen(GtkWindow *window) {
  GdkRectangle screen = {0, 0, 1366, 768};
  g_autoptr(GdkMonitor) monitor =
      g_list_model_get_item(gdk_display_get_monitors(gdk_display_get_default()), 0);
  if (monitor)
    gdk_monitor_get_geometry(monitor, &screen);
  gtk_window_set_default_size(window, MIN(screen.width, 1366), MIN(screen.height, 800));
}

static void mj_window_init(MjWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  fit_screen(GTK_WINDOW(self));
  mj_keys_follow_layout(GTK_WINDOW(self));
}
