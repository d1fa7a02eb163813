#pragma once

#include "core/families/srv1/driver/commands.h"
#include "core/vision/picture.h"

/// The colour commands are made of these jobs, which have several steps. Each goes ahead of other waiting commands.
namespace binnacle::srv1 {

/// Takes a picture at a size that the robot's vision works at. Video returns to its own size afterwards.
void captureForVision(CommandContext &context, Timestamp now, std::function<Result<>(const Grid &, Outbox &)> then);

/// Writes the bin and reads it back.
void writeBin(CommandContext &context, int bin, const ColorBin &limits, Step::Action then = {});

/// Writes a bin that was worked out from `grid`, the robot's latest picture, and checks that the robot counts the same
/// cells. If not, the robot's colours are not the JPEG's, and it is made to sample the clean part of `box` itself.
void teachBin(CommandContext &context, int bin, const ColorBin &limits, const Grid &grid, Box box, int tolerance);

QString describeBin(const State &state, int bin);

} // namespace binnacle::srv1
