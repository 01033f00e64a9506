/* Briefings. Each side's begins on a sheet of its own, since it may hold that side's secrets. */
#include "campaign/mj-playable.h"
#include "engine/run/mj-opponent-order.h"
#include "print/mj-print-job.h"

static const double SIZES[] = {
    [MJ_PRINT_NORMAL] = 10.5, [MJ_PRINT_COMPACT] = 8.5, [MJ_PRINT_LARGE] = 15};

static gboolean are_alike(const MjPiece *unit, const MjPiece *other) {
  return !unit->leader && !other->leader && g_str_equal(mj_name(unit), mj_name(other));
}

/* "Van: E1 Knights (York); E2–E5 Longbows". */
static char *describe_command(const MjPiece *command) {
  g_autoptr(GString) units = g_string_new(NULL);
  g_autoptr(GPtrArray) run = g_ptr_array_new();
  MJ_EACH (MjPiece, unit, command->units) {
    g_ptr_array_add(run, unit);
    if (unit_index + 1 < command->units->len &&
        are_alike(unit, command->units->pdata[unit_index + 1]))
      continue;
    g_autofree char *ids = mj_id_ranges(run);
    mj_append_part(units, MJ_SEMICOLON, ids);
    mj_append_part(units, "\u00a0", mj_tr(mj_name(unit)));
    if (unit->leader)
      g_string_append_printf(units, " (%s)", mj_tr(unit->leader));
    g_ptr_array_set_size(run, 0);
  }
  g_autofree char *name = mj_name_with_leader(command);
  return g_strdup_printf(_("%s: %s"), name, units->str);
}

static void add_forces(const MjPiece *side, double width, double size, GPtrArray *blocks) {
  mj_blocks_add_heading(blocks, width, size * 1.2, _("Your forces"));
  g_autofree char *commander = mj_side_commander(side);
  mj_blocks_add_paragraphs(blocks, width, (MjFont){size}, commander);
  MJ_EACH (const MjPiece, command, side->commands)
    if (command->units->len) {
      g_autofree char *text = describe_command(command);
      mj_blocks_add_paragraphs(blocks, width, (MjFont){size}, text);
    }
}

void mj_print_briefings(const MjPrintJob *job) {
  double width = mj_flow_width(job->flow);
  double size = SIZES[job->options->size];
  MJ_EACH (const MjPiece, side, job->state->sides) {
    gboolean is_montjoys = mj_is_opponents(side) && !mj_is_finished(job->state) &&
                           !mj_is_opponents(mj_enemy_side(job->state, side));
    if (!mj_job_prints_side(job, side) || is_montjoys)
      continue;
    /* Translators: as in "French briefing". */
    g_autofree char *title = g_strdup_printf(_("%s briefing"), mj_tr(mj_name(side)));
    GPtrArray *blocks = MJ_LIST_OF(mj_block_unref);
    g_ptr_array_add(blocks, mj_job_masthead(job, width, 1, title, NULL, NULL));
    mj_blocks_add_paragraphs(blocks, width, (MjFont){size * 1.1}, mj_tr(job->scenario->summary));
    g_autoptr(GPtrArray) briefing = mj_scenario_briefing(job->scenario, side->id);
    MJ_EACH (const MjSection, section, briefing)
      mj_job_add_section(job, section, size, blocks);
    if (side->units->len)
      add_forces(side, width, size, blocks);
    mj_job_add_diagram(job, size, mj_flow_height(job->flow) - mj_blocks_height(blocks), blocks);
    mj_flow_begin_part(job->flow, title);
    mj_flow_add_all(job->flow, blocks);
  }
}
