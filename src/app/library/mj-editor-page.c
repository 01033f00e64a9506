#include "app/library/mj-editor-page.h"

#include "app/widgets/mj-save-file.h"
#include "app/widgets/mj-window-actions.h"
#include "base/mj-file.h"

#include <string.h>

struct _MjEditorPage {
  GtkBox parent;
  AdwWindowTitle *title;
  GtkWidget *failure_bar, *notice_bar, *other_button;
  GtkLabel *failure, *notice;
  GtkWidget *buttons, *export_button, *print_button, *play_button;
  MjEditorDocument *document;
  MjEditorActions actions;
};

G_DEFINE_FINAL_TYPE(MjEditorPage, mj_editor_page, GTK_TYPE_BOX)

/* Undo is a key of the page, so the focus must not go with a bar. */
static void show_bar(MjEditorPage *self, GtkWidget *bar, GtkLabel *label, const char *text) {
  if (!text && gtk_widget_get_focus_child(GTK_WIDGET(self)) == bar)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  mj_label_show(label, text);
  gtk_widget_set_visible(bar, text != NULL);
}

static void show_status(MjEditorPage *self) {
  const GError *error = mj_editor_document_error(self->document);
  g_autofree char *text = error ? g_strdup_printf(_("Not saved. %s"), error->message) : NULL;
  show_bar(self, self->failure_bar, self->failure, text);
  show_bar(self, self->notice_bar, self->notice, mj_editor_document_notice(self->document));
  gtk_widget_set_visible(self->other_button, mj_editor_document_other_path(self->document) != NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "editor.undo",
                                mj_editor_document_can_undo(self->document));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "editor.redo",
                                mj_editor_document_can_redo(self->document));
}

static void on_message(GtkWidget *page, const char *text) {
  if (gtk_widget_get_root(page))
    mj_window_toast(page, text);
}

static void on_retry(MjEditorPage *self) {
  mj_editor_document_save(self->document);
}

static void on_save_copy(MjEditorPage *self) {
  const char *text = mj_editor_document_text(self->document);
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  mj_save_file(GTK_WIDGET(self), _("Save a copy"), adw_window_title_get_title(self->title),
               mj_file_extension(mj_editor_document_path(self->document)), bytes);
}

static void on_open_other(MjEditorPage *self) {
  g_autofree char *path = g_strdup(mj_editor_document_other_path(self->document));
  mj_window_open(GTK_WIDGET(self), path);
}

static void on_dismiss(MjEditorPage *self) {
  mj_editor_document_dismiss_notice(self->document);
}

static void undo_or_redo(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  if (g_str_equal(action, "editor.undo"))
    mj_editor_document_undo(MJ_EDITOR_PAGE(widget)->document);
  else
    mj_editor_document_redo(MJ_EDITOR_PAGE(widget)->document);
}

static void run_action(GtkWidget *widget, const char *action, GVariant *parameter G_GNUC_UNUSED) {
  const MjEditorActions *actions = &MJ_EDITOR_PAGE(widget)->actions;
  GtkWidget *content = gtk_widget_get_last_child(widget);
  GtkWidget *focus = mj_focus_near(widget);
  GtkWidget *spin = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON) : NULL;
  if (spin) /* a number counts once it is typed, and a key leaves the focus in it */
    gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
  if (g_str_equal(action, "editor.export"))
    actions->export(content);
  else if (g_str_equal(action, "editor.print"))
    actions->print(content);
  else
    actions->play(content);
}

static void offer(MjEditorPage *self, GtkWidget *button, gboolean offered) {
  gtk_widget_set_visible(button, offered);
  gtk_widget_action_set_enabled(GTK_WIDGET(self),
                                gtk_actionable_get_action_name(GTK_ACTIONABLE(button)), offered);
}

static gboolean mj_editor_page_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(gtk_widget_get_last_child(widget));
}

static void mj_editor_page_finalize(GObject *object) {
  g_object_unref(MJ_EDITOR_PAGE(object)->document);
  G_OBJECT_CLASS(mj_editor_page_parent_class)->finalize(object);
}

static void mj_editor_page_class_init(MjEditorPageClass *class) {
  GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = mj_editor_page_finalize;
  widget->grab_focus = mj_editor_page_grab_focus;
  gtk_widget_class_set_template_from_resource(widget, MJ_UI("library/editor-page"));
  gtk_widget_class_bind_template_child(widget, MjEditorPage, buttons);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, export_button);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, print_button);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, play_button);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, title);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, notice);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, notice_bar);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, other_button);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, failure);
  gtk_widget_class_bind_template_child(widget, MjEditorPage, failure_bar);
  gtk_widget_class_bind_template_callback(widget, on_open_other);
  gtk_widget_class_bind_template_callback(widget, on_dismiss);
  gtk_widget_class_bind_template_callback(widget, on_retry);
  gtk_widget_class_bind_template_callback(widget, on_save_copy);
  gtk_widget_class_install_action(widget, "editor.undo", NULL, undo_or_redo);
  gtk_widget_class_install_action(widget, "editor.redo", NULL, undo_or_redo);
  gtk_widget_class_install_action(widget, "editor.export", NULL, run_action);
  gtk_widget_class_install_action(widget, "editor.print", NULL, run_action);
  gtk_widget_class_install_action(widget, "editor.play", NULL, run_action);
}

static void mj_editor_page_init(MjEditorPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *mj_editor_page_new(MjEditorDocument *document, GtkWidget *content,
                              MjEditorActions actions) {
  MjEditorPage *self = g_object_new(MJ_TYPE_EDITOR_PAGE, NULL);
  self->document = g_object_ref(document);
  self->actions = actions;
  offer(self, self->export_button, actions.export != NULL);
  offer(self, self->print_button, actions.print != NULL);
  offer(self, self->play_button, actions.play != NULL);
  gtk_widget_set_vexpand(mj_append(GTK_WIDGET(self), content), TRUE);
  g_signal_connect_object(document, "status-changed", G_CALLBACK(show_status), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "message", G_CALLBACK(on_message), self, G_CONNECT_SWAPPED);
  mj_editor_document_watch(document);
  show_status(self);
  return GTK_WIDGET(self);
}

MjEditorPage *mj_editor_page_of(GtkWidget *widget) {
  return (MjEditorPage *)gtk_widget_get_ancestor(widget, MJ_TYPE_EDITOR_PAGE);
}

MjEditorDocument *mj_editor_page_document(MjEditorPage *self) {
  return self->document;
}

void mj_editor_page_set_title(MjEditorPage *self, const char *title, const char *subtitle) {
  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, subtitle);
}

void mj_editor_page_add_button(MjEditorPage *self, GtkWidget *button) {
  mj_append(self->buttons, button);
}
