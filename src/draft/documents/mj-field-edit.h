/* A scenario's field as it is being edited: what is picked, the shape that is being drawn, and the
 * changes that can be made to them. Each change goes to the document, which saves it and can undo
 * it. One that fails says why, and changes nothing. */
#pragma once

#include "draft/documents/mj-scenario-document.h"
#include "draft/setup/mj-layout.h"

enum { MJ_NONE_PICKED = -1 };

/* Views may read all this. Either a piece of terrain is picked, or some pieces, or nothing. */
typedef struct {
  MjScenarioDocument *document;
  int feature;       /* its place among the field's */
  int corner;        /* its place among that feature's points */
  GPtrArray *pieces; /* the interned ids of units and objectives */
  gboolean is_drawing;
  MjFeature sketch; /* while it is being drawn */
  MjLayout *layout; /* see mj_field_edit_layout() */
} MjFieldEdit;

MjFieldEdit *mj_field_edit_new(MjScenarioDocument *document);
void mj_field_edit_free(MjFieldEdit *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MjFieldEdit, mj_field_edit_free)

/* Each is NULL if there is none, and is stale after any change. All that follows them needs a
 * layout. */
const MjField *mj_field_edit_field(const MjFieldEdit *self);
const MjLayout *mj_field_edit_layout(MjFieldEdit *self);
const MjFeature *mj_field_edit_feature(const MjFieldEdit *self);
const MjPiece *mj_field_edit_piece(MjFieldEdit *self, guint n); /* of those picked */

/* Picking, which is in mj-field-pick.c. */

void mj_field_edit_pick_none(MjFieldEdit *self);
void mj_field_edit_pick_piece(MjFieldEdit *self, const char *id); /* as well as any others */
/* Whatever is within reach of the point: a corner of the picked terrain, a piece, or terrain. A
 * piece that is picked already keeps the others. Returns whether there is anything. */
gboolean mj_field_edit_pick_at(MjFieldEdit *self, MjVec point, double reach, gboolean adds);
void mj_field_edit_pick_within(MjFieldEdit *self, MjVec corner, MjVec opposite);
/* Adds the friends that are joined to the first that is picked. */
void mj_field_edit_pick_group(MjFieldEdit *self);
/* The next corner or the last, with the whole shape coming between the ends. */
void mj_field_edit_pick_corner(MjFieldEdit *self, int by);

/* The names of all that can be picked: terrain, then units and objectives. */
GStrv mj_field_edit_list(MjFieldEdit *self);
int mj_field_edit_listed(MjFieldEdit *self); /* where the first that is picked is among them */
void mj_field_edit_pick_listed(MjFieldEdit *self, int position);
/* What is picked and where it is, as a sentence. */
char *mj_field_edit_describe(MjFieldEdit *self);

/* The finest step of a hand: 1 mm, or a tenth of an inch. */
double mj_field_edit_step(const MjFieldEdit *self);
/* A pointer's place, on the table and in whole steps; on its edge if that is within reach. */
MjVec mj_field_edit_snap_point(const MjFieldEdit *self, MjVec point, double reach);
/* A drag of what is picked, in whole steps or so that bases meet corner to corner. */
MjVec mj_field_edit_snap_drag(MjFieldEdit *self, MjVec by, double reach);

/* Changes to what is picked. Those of one kind in a row are undone together. */

gboolean mj_field_edit_move(MjFieldEdit *self, MjVec by, GError **error);
/* Clockwise, about its middle. */
gboolean mj_field_edit_turn(MjFieldEdit *self, int angle, GError **error);
/* The first piece goes there, and the rest keep station on it. */
gboolean mj_field_edit_place(MjFieldEdit *self, MjVec point, GError **error);
/* A corner or a piece of terrain; or the place of an objective or of a unit that comes on later. */
gboolean mj_field_edit_remove(MjFieldEdit *self, GError **error);
/* Terrain goes over the piece that lay on it, for 1; or under the one that it lay on, for -1. */
gboolean mj_field_edit_raise(MjFieldEdit *self, int by, GError **error);
/* Whether there is such a piece. */
gboolean mj_field_edit_can_raise(const MjFieldEdit *self, int by);
/* On the edge that is nearest to the point; with NULL, half-way from the picked corner. */
gboolean mj_field_edit_add_corner(MjFieldEdit *self, const MjVec *point, GError **error);

/* What is picked, as text to be read and typed over. */
typedef enum {
  MJ_DETAIL_NAME,
  MJ_DETAIL_WIDTH,
  MJ_DETAIL_POINTS,
  MJ_DETAIL_PLACE,
  MJ_DETAIL_FACING,
  MJ_N_DETAILS,
} MjFieldDetail;
char *mj_field_edit_detail(MjFieldEdit *self, MjFieldDetail detail); /* NULL if it has no such */
gboolean mj_field_edit_set_detail(MjFieldEdit *self, MjFieldDetail detail, const char *text,
                                  GError **error);

/* Drawing terrain. A shape that is refused stays in hand, to be mended. */
void mj_field_edit_begin_drawing(MjFieldEdit *self, MjGroundKind kind);
void mj_field_edit_draw_to(MjFieldEdit *self, MjVec point);
void mj_field_edit_draw_back(MjFieldEdit *self);
gboolean mj_field_edit_finish_drawing(MjFieldEdit *self, GError **error);
void mj_field_edit_stop_drawing(MjFieldEdit *self);

/* Forgets every unit's place, so that each army is drawn up on its own edge. */
gboolean mj_field_edit_deploy(MjFieldEdit *self, GError **error);
/* The same, with the armies changing edges. */
gboolean mj_field_edit_change_edges(MjFieldEdit *self, GError **error);
/* Takes the field, which may be NULL. This needs no layout. */
gboolean mj_field_edit_set_field(MjFieldEdit *self, MjField *field, GError **error);
