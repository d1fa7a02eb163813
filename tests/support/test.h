#pragma once

#include "core/base/text.h"

#include <QJsonDocument>
#include <QTest>

#include <memory>

namespace binnacle::test {

bool registerTest(const char *name, std::unique_ptr<QObject> (*create)());

/// Keeps this process away from the user's settings, recordings and display. Call it before making the application.
void isolate(const QString &home);

/// A file of the reference data in `../shared` or `BINNACLE_SHARED`.
QString sharedPath(const QString &relativePath);
bool hasSharedData();

QString sourcePath(const QString &relativePath);
/// "binnacle" or "binnacle-cli", as built.
QString programPath(const QString &name);

/// These end the test function if their input is faulty.
Bytes fileContent(const QString &path);
QJsonDocument readJson(const QString &path);
Bytes hex(std::string_view digits);

template <typename T>
T valueOf(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return std::move(*result);
}

/// The error's message, or nothing for a success.
template <typename T>
QString errorText(const Result<T> &result)
{
    return result ? QString() : result.error().message;
}

template <typename Part>
QString complaintIfLacking(const QString &text, const Part &part)
{
    return text.contains(part) ? QString() : u"not found in: "_s + text;
}

} // namespace binnacle::test

/// Adds a QtTest class to the program of its folder.
#define BINNACLE_TEST(Class)                                                                                           \
    [[maybe_unused]] const bool isRegistered##Class =                                                                  \
        binnacle::test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define SKIP_WITHOUT_SHARED_DATA()                                                                                     \
    do {                                                                                                               \
        if (!binnacle::test::hasSharedData()) {                                                                        \
            QSKIP("needs the reference data in ../shared or BINNACLE_SHARED");                                         \
        }                                                                                                              \
    } while (false)

#define VERIFY_OK(result) QCOMPARE(binnacle::test::errorText(result), QString())

// The text may be part of a temporary, which lives only as long as this one expression.
#define VERIFY_CONTAINS(text, part) QCOMPARE(binnacle::test::complaintIfLacking((text), (part)), QString())

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        QVERIFY2(std::abs(actualValue - (expected)) <= (tolerance), qPrintable(QString::number(actualValue)));         \
    } while (false)
