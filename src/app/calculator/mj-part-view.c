#include "app/calculator/mj-part-view.h"

#include "app/calculator/mj-graph-view.h"
#include "app/widgets/mj-wrap.h"

enum { WRAP_SPACING = 4 };

/* Belongs to the widget. */
typedef struct {
  GtkWidget *widget;
  MjPart *part;
  MjForm *form;
  gboolean busy; /* the widget and the part are telling each other of one change */
} Link;

static void link_free(Link *link) {
  g_signal_handlers_disconnect_by_data(link->part, link);
  g_object_unref(link->part);
  g_free(link);
}

static Link *link_new(GtkWidget *widget, MjPart *part, MjForm *form) {
  Link *link = g_new(Link, 1);
  *link = (Link){widget, g_object_ref(part), form};
  g_object_set_data_full(G_OBJECT(widget), "mj-link", link, MJ_FREE_FUNC(link_free));
  return link;
}

static void bind(const Link *link, const char *from, GtkWidget *widget, const char *to) {
  g_object_bind_property(link->part, from, widget, to, G_BINDING_SYNC_CREATE);
}

static void show_name(const Link *link) {
  const MjPartContent *content = mj_part_content(link->part);
  mj_set_name(link->widget, content->name ? content->name : content->text ? content->text : "");
}

/* Frames tick before they are laid out, so the widget has its place only at the second. */
static gboolean scroll_into_view(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                                 void *data) {
  gboolean *is_laid_out = data;
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;
  if (!*is_laid_out) {
    *is_laid_out = TRUE;
    return G_SOURCE_CONTINUE;
  }
  if (viewport && gtk_widget_has_css_class(widget, "aimed") && gtk_widget_get_mapped(widget) &&
      gtk_widget_compute_bounds(widget, gtk_viewport_get_child(GTK_VIEWPORT(viewport)), &box))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              box.origin.y,
                              box.origin.y + box.size.height + mj_line_height(widget) / 2.0);
  return G_SOURCE_REMOVE;
}

/* An order of many throws may ask for one that is below the foot of a small screen. */
static void show_aim(const Link *link) {
  if (mj_part_content(link->part)->aimed)
    gtk_widget_add_tick_callback(link->widget, scroll_into_view, g_new0(gboolean, 1), g_free);
  mj_set_class(link->widget, "aimed", mj_part_content(link->part)->aimed);
}

static void on_clicked(const Link *link) {
  if (GTK_IS_TOGGLE_BUTTON(link->widget)) /* it is for the part to say */
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(link->widget),
                                 mj_part_content(link->part)->active);
  if (mj_part_action(link->part))
    gtk_widget_activate_action(link->widget, mj_part_action(link->part), NULL);
  else
    mj_form_send(link->form, link->part, NULL);
}

/* An ellipsis is wider than a digit. */
static void show_label(const Link *link) {
  const char *text = mj_part_content(link->part)->text;
  GtkLabel *label = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(link->widget)));
  gtk_label_set_text(label, text);
  gtk_label_set_ellipsize(label, text && g_utf8_strlen(text, -1) > 3 ? PANGO_ELLIPSIZE_END
                                                                     : PANGO_ELLIPSIZE_NONE);
}

static void follow_button(Link *link) {
  g_object_set(link->widget, "child", gtk_label_new(NULL), "focus-on-click", FALSE, "valign",
               GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(link->widget, "input");
  if (GTK_IS_TOGGLE_BUTTON(link->widget))
    bind(link, "active", link->widget, "active");
  g_signal_connect_swapped(link->part, "notify::text", G_CALLBACK(show_label), link);
  g_signal_connect_data(link->widget, "clicked", G_CALLBACK(on_clicked), link, NULL,
                        G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void show_field(Link *link) {
  const MjPartContent *content = mj_part_content(link->part);
  if (link->busy)
    return;
  link->busy = TRUE;
  if (GTK_IS_SPIN_BUTTON(link->widget)) {
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(link->widget), content->min, content->max);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(link->widget), mj_value_parse(content->text).number);
  } else {
    gtk_editable_set_text(GTK_EDITABLE(link->widget), content->text ? content->text : "");
  }
  link->busy = FALSE;
}

static void on_edited(Link *link) {
  if (link->busy || !gtk_widget_get_mapped(link->widget))
    return;
  link->busy = TRUE;
  mj_form_send(link->form, link->part, gtk_editable_get_text(GTK_EDITABLE(link->widget)));
  link->busy = FALSE;
}

/* With dice still to come, Enter only hands the keys back: the next digits are those dice. */
static void on_entered(const Link *link) {
  MjDraft *draft = mj_form_draft(link->form);
  gtk_widget_activate_action(link->widget, "battle.home", NULL);
  if (!mj_draft_wanted(draft))
    mj_draft_input(draft, &(MjInput){MJ_INPUT_ENTER});
}

/* The first click selects the figure, so that 12 typed in front of a 0 is not 120. */
static void on_number_pressed(GtkGesture *click) {
  GtkWidget *text = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
  if (gtk_widget_is_focus(text))
    return;
  gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(text);
  gtk_editable_select_region(GTK_EDITABLE(text), 0, -1);
}

static void select_on_click(GtkWidget *text) {
  GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
  gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
  g_signal_connect(click, "pressed", G_CALLBACK(on_number_pressed), NULL);
  gtk_widget_add_controller(text, click);
}

static void follow_field(Link *link) {
  GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(link->widget));
  if (GTK_IS_SPIN_BUTTON(link->widget))
    select_on_click(GTK_WIDGET(text));
  g_signal_connect_swapped(link->part, "notify::text", G_CALLBACK(show_field), link);
  g_signal_connect_swapped(link->part, "notify::figures", G_CALLBACK(show_field), link);
  g_signal_connect_swapped(link->widget, "map", G_CALLBACK(show_field), link);
  g_signal_connect_swapped(link->widget, "changed", G_CALLBACK(on_edited), link);
  g_signal_connect_swapped(text, "activate", G_CALLBACK(on_entered), link);
}

static GtkWidget *bare_widget_new(MjPart *part) {
  MjPartKind kind = mj_part_kind(part);
  switch (kind) {
  case MJ_PART_STACK:
  case MJ_PART_COLUMN:
    return gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  case MJ_PART_ROW:
  case MJ_PART_EVEN_ROW:
    return g_object_new(GTK_TYPE_BOX, "homogeneous", kind == MJ_PART_EVEN_ROW, NULL);
  case MJ_PART_WRAP:
    return mj_wrap_new(mj_words_have(mj_part_style(part), "legend") ? 0 : WRAP_SPACING);
  case MJ_PART_LABEL:
    return mj_label_new(NULL, NULL);
  case MJ_PART_FIGURE:
    return gtk_label_new(NULL);
  case MJ_PART_PARAGRAPH:
    return mj_paragraph_new(NULL, NULL);
  case MJ_PART_BUTTON:
    return gtk_button_new();
  case MJ_PART_TOGGLE:
    return gtk_toggle_button_new();
  case MJ_PART_NUMBER:
    return gtk_spin_button_new_with_range(0, 1, 1);
  case MJ_PART_TEXT:
  case MJ_PART_HIDDEN_TEXT:
    return g_object_new(GTK_TYPE_ENTRY, "visibility", kind == MJ_PART_TEXT, NULL);
  default:
    return mj_graph_view_new(part);
  }
}

static GtkWidget *widget_new(MjPart *part, MjForm *form) {
  MjPartKind kind = mj_part_kind(part);
  GtkWidget *widget = bare_widget_new(part);
  mj_add_classes(widget, mj_part_style(part));
  gtk_widget_set_hexpand(widget, gtk_widget_has_css_class(widget, "fill"));
  if (gtk_widget_has_css_class(widget, "control"))
    gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
  if (gtk_widget_has_css_class(widget, "line"))
    mj_wrap_give_line(widget);
  if (kind <= MJ_PART_WRAP) {
    mj_part_view_follow(widget, part, form);
    return widget;
  }
  Link *link = link_new(widget, part, form);
  bind(link, "shown", widget, "visible");
  if (kind <= MJ_PART_PARAGRAPH) {
    bind(link, "text", widget, "label");
    return widget;
  }
  bind(link, "enabled", widget, "sensitive");
  bind(link, "hint", widget, "tooltip-text");
  if (kind <= MJ_PART_TOGGLE)
    follow_button(link);
  else if (kind <= MJ_PART_HIDDEN_TEXT)
    follow_field(link);
  g_signal_connect_swapped(part, "notify::name", G_CALLBACK(show_name), link);
  return widget;
}

/* Parts are only ever added. */
static void on_items_changed(const Link *link, guint position, guint removed G_GNUC_UNUSED,
                             guint added) {
  GtkWidget *after = NULL; /* the child that the new ones go before */
  if (position + added < g_list_model_get_n_items(G_LIST_MODEL(link->part))) {
    after = gtk_widget_get_first_child(link->widget);
    for (guint i = 0; i < position; i++)
      after = gtk_widget_get_next_sibling(after);
  }
  for (guint i = 0; i < added; i++) {
    g_autoptr(MjPart) part = g_list_model_get_item(G_LIST_MODEL(link->part), position + i);
    gtk_widget_insert_before(widget_new(part, link->form), link->widget, after);
  }
}

void mj_part_view_follow(GtkWidget *container, MjPart *list, MjForm *form) {
  Link *link = link_new(container, list, form);
  bind(link, "shown", container, "visible");
  bind(link, "enabled", container, "sensitive");
  g_signal_connect_swapped(list, "notify::aimed", G_CALLBACK(show_aim), link);
  g_signal_connect_swapped(list, "items-changed", G_CALLBACK(on_items_changed), link);
}
