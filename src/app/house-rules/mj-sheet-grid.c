#include "app/house-rules/mj-sheet-grid.h"

#include "app/house-rules/mj-cell-editor.h"
#include "app/house-rules/mj-sticky-heading.h"
#include "base/mj-text.h"

/* Widths, in characters. */
enum { NARROWEST = 6, WIDEST_NAME = 26, WIDEST_CELL = 20, WIDEST_PROSE = 64, WIDEST_HEADING = 10 };

static int width_of(GtkWidget *grid, glong characters, int most) {
  return (int)(CLAMP(characters, NARROWEST, most) + 4) * mj_line_height(grid) * 2 / 5;
}

static glong longest_text(const MjRuleTable *table, const MjSheet *sheet, const char *column) {
  glong longest = 0;
  MJ_EACH (const MjRow, row, sheet->rows) {
    g_autofree char *text = mj_place_text(table, (MjTablePlace){sheet->id, row->id, column});
    longest = MAX(longest, g_utf8_strlen(text, -1));
  }
  return longest;
}

static GtkWidget *heading_new(MjRulesDocument *rules, GtkWidget *grid, const MjSheet *sheet,
                              const MjColumn *column) {
  GtkWidget *heading = NULL;
  gboolean is_wordy = column->kind == MJ_COLUMN_TEXT || column->kind == MJ_COLUMN_WORDS;
  glong wanted = is_wordy ? longest_text(mj_rules_document_table(rules), sheet, column->id) + 2 : 0;
  if (column->own) {
    heading =
        mj_cell_editor_new(rules, (MjTablePlace){sheet->id, NULL, column->id}, MJ_CELL_IN_GRID);
    wanted = MAX(wanted, g_utf8_strlen(mj_tr(column->label), -1));
  } else {
    heading = g_object_new(GTK_TYPE_LABEL, "label", mj_tr(column->label), "wrap", TRUE,
                           "max-width-chars", WIDEST_HEADING, "xalign", is_wordy ? 0.0 : 0.5,
                           "justify", is_wordy ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER, NULL);
    gtk_label_set_width_chars(GTK_LABEL(heading),
                              MIN(g_utf8_strlen(mj_tr(column->label), -1), WIDEST_HEADING) - 2);
  }
  if (column->reads ? column->reads != MJ_READS_LENGTH : mj_same(column->id, "help"))
    wanted = MAX(wanted, WIDEST_NAME);
  if (is_wordy && sheet->columns->len == 1)
    wanted = WIDEST_PROSE;
  if (wanted)
    gtk_widget_set_size_request(
        heading, width_of(grid, wanted, sheet->columns->len > 6 ? WIDEST_CELL : WIDEST_PROSE), -1);
  mj_add_classes(heading, "column-name");
  return heading;
}

/* A fixed row's name is part of the rules' own wording, and is not edited. */
static GtkWidget *row_name_new(MjRulesDocument *rules, const MjSheet *sheet, const MjRow *row) {
  GtkWidget *name =
      sheet->open ? mj_cell_editor_new(rules, (MjTablePlace){sheet->id, row->id}, MJ_CELL_IN_GRID)
                  : g_object_new(GTK_TYPE_LABEL, "label", mj_tr(row->label), "xalign", 0.0, NULL);
  mj_add_classes(name, "row-name");
  return name;
}

/* A viewport's own scrolling to the focus would leave it under the headings. */
static void scroll_to_cursor(GtkScrolledWindow *scroller, MjRulesDocument *rules) {
  GtkWidget *grid = gtk_viewport_get_child(GTK_VIEWPORT(gtk_scrolled_window_get_child(scroller)));
  GtkWidget *corner = gtk_widget_get_last_child(grid);
  MjTablePlace place = mj_rules_document_cursor(rules);
  GtkWidget *cell = mj_cell_editor_find(grid, place);
  graphene_rect_t box;
  if (!cell || !gtk_widget_compute_bounds(cell, grid, &box) || box.size.width < 4)
    return;
  if (place.column)
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_hadjustment(scroller),
                              box.origin.x - (float)gtk_widget_get_width(corner),
                              box.origin.x + box.size.width);
  if (place.row)
    gtk_adjustment_clamp_page(gtk_scrolled_window_get_vadjustment(scroller),
                              box.origin.y - (float)gtk_widget_get_height(corner),
                              box.origin.y + box.size.height);
}

/* A new grid has no sizes until its first frame has been laid out. */
static gboolean scroll_when_laid_out(GtkWidget *scroller, GdkFrameClock *clock G_GNUC_UNUSED,
                                     void *rules) {
  if (gtk_widget_get_width(scroller) == 0)
    return G_SOURCE_CONTINUE;
  scroll_to_cursor(GTK_SCROLLED_WINDOW(scroller), rules);
  return G_SOURCE_REMOVE;
}

GtkWidget *mj_sheet_grid_new(MjRulesDocument *rules, const MjSheet *sheet) {
  GtkWidget *widget =
      g_object_new(GTK_TYPE_GRID, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_START, NULL);
  GtkGrid *grid = GTK_GRID(widget);
  GtkScrolledWindow *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "overlay-scrolling", FALSE, "child",
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", FALSE, "child", grid, NULL), NULL);
  GtkAdjustment *across = gtk_scrolled_window_get_hadjustment(scroller);
  GtkAdjustment *down = gtk_scrolled_window_get_vadjustment(scroller);
  g_autoptr(GPtrArray) columns = mj_sheet_shown_columns(sheet);
  mj_add_classes(widget, "sheet-grid");

  MJ_EACH (const MjRow, row, sheet->rows)
    MJ_EACH (const MjColumn, column, columns)
      gtk_grid_attach(grid,
                      mj_cell_editor_new(rules, (MjTablePlace){sheet->id, row->id, column->id},
                                         MJ_CELL_IN_GRID),
                      (int)column_index + 1, (int)row_index + 1, 1, 1);
  MJ_EACH (const MjRow, row, sheet->rows)
    gtk_grid_attach(grid, mj_sticky_heading_new(row_name_new(rules, sheet, row), across, NULL), 0,
                    (int)row_index + 1, 1, 1);
  MJ_EACH (const MjColumn, column, columns)
    gtk_grid_attach(grid,
                    mj_sticky_heading_new(heading_new(rules, widget, sheet, column), NULL, down),
                    (int)column_index + 1, 0, 1, 1);
  GtkWidget *corner = mj_label_new(_("Name"), "column-name corner");
  glong longest = longest_text(mj_rules_document_table(rules), sheet, NULL);
  gtk_widget_set_size_request(corner, width_of(widget, MAX(longest, WIDEST_HEADING), WIDEST_NAME),
                              -1);
  gtk_grid_attach(grid, mj_sticky_heading_new(corner, across, down), 0, 0, 1, 1);

  g_signal_connect_object(rules, "cursor-changed", G_CALLBACK(scroll_to_cursor), scroller,
                          G_CONNECT_SWAPPED);
  gtk_widget_add_tick_callback(GTK_WIDGET(scroller), scroll_when_laid_out, g_object_ref(rules),
                               g_object_unref);
  return GTK_WIDGET(scroller);
}
