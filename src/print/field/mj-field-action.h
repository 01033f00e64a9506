/* What happened on a field, drawn over it: arrows, the places of melees and losses, and a key.
 * Each kind has a shape of its own, so that none needs colour. */
#pragma once

#include "print/field/mj-field-art.h"

typedef enum {
  MJ_TRACE_MOVE,
  MJ_TRACE_CHARGE,
  MJ_TRACE_SHOT,
  MJ_TRACE_MELEE,
  MJ_TRACE_RECOIL,
  MJ_TRACE_FLIGHT,
  MJ_TRACE_LOSS,
  MJ_N_TRACES,
} MjTraceKind;

/* A unit's way from one place to another. In a shot or a melee, the second place is its target's.
 */
typedef struct {
  MjTraceKind kind;
  guint unit, target; /* their places among a state's pieces */
  MjPlace from, to;
} MjTrace;

/* The ground that an array of MjTrace covers. */
MjExtent mj_extent_of_traces(const MjSurvey *survey, const GArray *traces);
/* The same, cut down to the part of this size in which the most that matters happened. */
MjExtent mj_extent_of_action(const MjSurvey *survey, const GArray *traces, MjVec most);

/* As mj_field_draw_troops(), with the traces under and over them. */
void mj_field_draw_action(const MjSurvey *survey, const MjViewport *viewport,
                          const MjFieldStyle *style, const GArray *traces, cairo_t *cr);

/* The key is a strip as wide as the viewport. It has the sides, the kinds that are traced, the
 * scale and a title, which may be NULL. */
double mj_action_key_height(const MjFieldStyle *style);
void mj_action_draw_key(const MjState *state, const MjViewport *viewport, const MjFieldStyle *style,
                        const char *title, const GArray *traces, cairo_t *cr);
