#pragma once

#include <QStringList>

namespace binnacle::test {

/// Runs each test class that the arguments name in a process of its own, and returns the exit status.
/// A crash costs only its own test function, and a Qt warning that no test expected is a failure.
int runTests(const QStringList &arguments);

/// Returns whether this process was started by `runTests()` to run one class.
bool isTestProcess();
int runTestClass(QStringList arguments);

} // namespace binnacle::test
