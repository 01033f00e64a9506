/* The set-up diagram. In mid-game it has the troops as they stand, to lay them out again. */
#include "print/field/mj-set-up.h"
#include "print/layout/mj-grid.h"
#include "print/mj-print-job.h"

enum { TYPE = 9, LEAST_BASE = 20 /* points across, for its id to be read */, MOST_PARTS = 6 };

static const MjFieldStyle STYLE = {MJ_FIELD_BLACK_AND_WHITE, 8.5};

static MjBlock *diagram_new(const MjSurvey *survey, MjExtent extent, double width, double most) {
  MjRect area = {0, 0, width, MIN(mj_set_up_height(extent, &STYLE, width), most)};
  MjBlock *block = mj_block_new(width);
  cairo_t *cr = mj_block_canvas(block, area);
  mj_set_up_draw(survey, extent, &STYLE, area.width, area.height, cr);
  cairo_destroy(cr);
  block->space_before = TYPE / 2.;
  return block;
}

/* Where a side's bases are too small in the diagram of the whole table, its ground follows at a
 * larger scale, in as many parts as that takes. */
static void add_closer_views(const MjSurvey *survey, const MjPiece *side, double width, double most,
                             GPtrArray *blocks) {
  MjExtent table = mj_extent_of_table(survey->field);
  MjExtent extent = MJ_NO_EXTENT;
  double narrowest = G_MAXDOUBLE;
  MJ_EACH (const MjPiece, unit, side->units) {
    const MjBase *base = mj_base_of(survey, unit);
    if (base->is_present) {
      mj_extent_add(&extent, MJ_OUTLINE(base->quad));
      narrowest = MIN(narrowest, base->width);
    }
  }
  double scale = mj_set_up_viewport(table, &STYLE, width, most).scale;
  if (mj_extent_is_empty(extent) || narrowest * scale >= LEAST_BASE * 0.7)
    return;
  double span = extent.most.x - extent.least.x;
  int parts = (int)CLAMP(ceil(span / narrowest * LEAST_BASE / width), 1, MOST_PARTS);
  for (int i = 0; i < parts; i++) {
    MjExtent part = {{extent.least.x + span * i / parts, extent.least.y},
                     {extent.least.x + span * (i + 1) / parts, extent.most.y}};
    part = mj_extent_shared(table, mj_extent_grown(part, 1.5 * narrowest));
    MjViewport closer = mj_set_up_viewport(part, &STYLE, width, most);
    if (closer.scale < 1.3 * scale)
      return;
    if (i == 0)
      mj_blocks_add_heading(blocks, width, TYPE * 1.2, mj_tr(mj_name(side)));
    double largest = mj_set_up_height(part, &STYLE, width) *
                     fmin(1, 2.5 * LEAST_BASE / (narrowest * closer.scale));
    g_ptr_array_add(blocks, diagram_new(survey, part, width, CLAMP(largest, most / 5, most)));
  }
}

/* The MjBlock in two columns, with a gap between them. */
static MjBlock *columns_new(const GPtrArray *rows, double width) {
  MjBlock *block = mj_block_new(width);
  double half = mj_blocks_height(rows) / 2;
  double x = 0;
  double y = 0;
  MJ_EACH (MjBlock, row, rows) {
    if (x == 0 && y >= half) {
      x = width / 2 + TYPE;
      y = 0;
    }
    y = mj_block_put(block, x, y, mj_block_ref(row));
  }
  block->space_before = TYPE / 2.;
  return block;
}

static void add_measurements(const MjSurvey *survey, double width, double most, GPtrArray *blocks) {
  g_autoptr(GArray) measurements = mj_set_up_measurements(survey);
  if (measurements->len == 0)
    return;
  g_autoptr(MjGrid) grid = mj_grid_new(2, TYPE * 0.95);
  g_autofree char *key = mj_set_up_key(survey);
  mj_grid_tighten(grid);
  MJ_EACH_IN (const MjMeasurement, measurement, measurements) {
    mj_grid_add_cell(grid, measurement->what, TRUE);
    mj_grid_add_cell(grid, measurement->where, FALSE);
  }
  mj_blocks_add_heading(blocks, width, TYPE * 1.2, _("Distances for the tape"));
  mj_blocks_add_paragraphs(blocks, width, (MjFont){TYPE * 0.9, .ink = MJ_INK_SOFT}, key);
  g_autoptr(GPtrArray) narrow = mj_grid_rows(grid, width / 2 - TYPE);
  if (mj_blocks_height(narrow) > 1.5 * most) {
    g_ptr_array_extend_and_steal(blocks, mj_grid_rows(grid, width));
    return;
  }
  MJ_EACH (MjBlock, block, blocks)
    block->keep_with_next = TRUE;
  g_ptr_array_add(blocks, columns_new(narrow, width));
}

/* As anyone may see it, now or as it was laid out. */
static MjBattle *battle_shown(const MjPrintJob *job, gboolean is_present) {
  g_autoptr(MjBattle) start = is_present ? NULL : mj_battle_as_laid_out(job->battle);
  return mj_battle_view(start ? start : job->battle, NULL);
}

/* With the sides that are being printed; or NULL. */
static MjSurvey *survey_shown(const MjPrintJob *job, MjBattle *seen) {
  MjSurvey *survey = mj_survey_new(mj_battle_state(seen));
  if (survey)
    MJ_EACH (const MjPiece, unit, survey->state->units)
      if (!mj_job_prints_side(job, unit->side))
        mj_base_of(survey, unit)->is_present = FALSE;
  return survey;
}

void mj_job_add_diagram(const MjPrintJob *job, double size, double room, GPtrArray *blocks) {
  g_autoptr(MjBattle) seen = job->scenario->field ? battle_shown(job, FALSE) : NULL;
  g_autoptr(MjSurvey) survey = seen ? survey_shown(job, seen) : NULL;
  if (!survey)
    return;
  double width = mj_flow_width(job->flow);
  double height = mj_flow_height(job->flow);
  g_autofree char *summary = mj_set_up_summary(survey);
  GPtrArray *added = MJ_LIST_OF(mj_block_unref);
  mj_blocks_add_heading(added, width, size * 1.2, _("Set-up diagram"));
  mj_blocks_add_paragraphs(added, width, (MjFont){size * 0.9}, summary);
  MJ_EACH (MjBlock, block, added)
    block->keep_with_next = TRUE;
  room -= mj_blocks_height(added) + 3 * size;
  g_ptr_array_add(added, diagram_new(survey, mj_extent_of_table(survey->field), width,
                                     room < 0.24 * height ? 0.7 * height : room));
  g_ptr_array_extend_and_steal(blocks, added);
}

void mj_print_field(const MjPrintJob *job) {
  gboolean is_present = job->is_under_way && mj_field_in_play(job->state);
  g_autoptr(MjBattle) seen = job->scenario->field ? battle_shown(job, is_present) : NULL;
  g_autoptr(MjSurvey) survey = seen ? survey_shown(job, seen) : NULL;
  if (!survey)
    return;
  double width = mj_flow_width(job->flow);
  double height = mj_flow_height(job->flow);
  const char *title = is_present ? _("The field") : _("Set-up");
  g_autoptr(MjBoard) board = mj_board_new(survey->state);
  g_autofree char *summary = mj_set_up_summary(survey);
  GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
  g_ptr_array_add(blocks,
                  mj_job_masthead(job, width, 1, title, NULL, is_present ? board->when : NULL));
  mj_blocks_add_paragraphs(blocks, width, (MjFont){TYPE}, summary);
  GPtrArray *distances = MJ_LIST_OF(mj_block_unref);
  add_measurements(survey, width, height, distances);
  /* The distances share the sheet, if that leaves the diagram more than half of it. */
  double room = fmax(height / 2, height - mj_blocks_height(blocks) - 2 * TYPE);
  double shared = room - mj_blocks_height(distances) - 2 * TYPE;
  double most = shared > 0.55 * height ? shared : room;
  g_ptr_array_add(blocks, diagram_new(survey, mj_extent_of_table(survey->field), width, most));
  MJ_EACH (const MjPiece, side, survey->state->sides)
    add_closer_views(survey, side, width, most, blocks);
  g_ptr_array_extend_and_steal(blocks, distances);
  mj_flow_begin_part(job->flow, title);
  mj_flow_add_all(job->flow, blocks);
}
