#pragma once

#include "core/base/bytes.h"
#include "core/base/result.h"
#include "core/flight/firmware.h"
#include "core/flight/parameters/parameter_set.h"

namespace binnacle {

enum class ParameterFileFormat {
    /// Mission Planner's .param has a name and a value on each line.
    MissionPlanner,
    /// QGroundControl's .params has a system, a component, a name, a value and a type.
    QGroundControl
};

constexpr qint64 parameterFileLimitBytes = 4 << 20;

/// Reads either format. An error names the line.
Result<ParameterSet> parseParameterFile(const QString &fileName, ByteView content);

/// Leaves out a value that is not a number, because no station could load it.
QByteArray parameterFileText(const QMap<QString, VehicleParameter> &parameters, ParameterFileFormat format,
                             Autopilot autopilot, int systemId);

} // namespace binnacle
