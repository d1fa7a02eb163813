#include "core/families/helm/game/kept_list.h"
#include "core/families/helm/models/frame_model.h"
#include "core/platform/files.h"
#include "tests/support/program.h"
#include "tests/widgets/families/helm/panel_bench.h"
#include "widgets/common/banner.h"
#include "widgets/common/tree_view.h"
#include "widgets/families/helm/admiral/admiral_panel.h"
#include "widgets/families/helm/console/console_panel.h"
#include "widgets/families/helm/console/key_ring.h"
#include "widgets/families/helm/family_ui.h"
#include "widgets/families/helm/match/game_panel.h"
#include "widgets/families/helm/match/score_panel.h"
#include "widgets/families/helm/match/scoreboard.h"
#include "widgets/families/helm/radio/frames_panel.h"
#include "widgets/families/helm/radio/profile_panel.h"
#include "widgets/families/helm/radio/radio_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableWidget>
#include <QTemporaryDir>

namespace binnacle::test {

using namespace helm;

class HelmPanelsTest : public QObject {
    Q_OBJECT

    static void trigger(QMenu *menu, const QString &label)
    {
        emit menu->aboutToShow();
        const QList<QAction *> actions = menu->actions();
        const auto found = std::ranges::find(actions, label, &QAction::text);
        QVERIFY2(found != actions.end(), qPrintable(label));
        (*found)->trigger();
    }

private slots:
    void initTestCase() { theme::apply(theme::Mode::Light); }

    void everyControlIsDescribed()
    {
        for (const PanelSpec &spec : familyUi().panels) {
            const std::unique_ptr<Panel> panel(spec.create());
            for (const QWidget *widget : panel->findChildren<QWidget *>()) {
                if (widget->inherits("QPushButton") || widget->inherits("QLineEdit") || widget->inherits("QComboBox")
                    || widget->inherits("QTableView"))
                    QVERIFY2(!widget->toolTip().isEmpty() && !widget->accessibleName().isEmpty(), qPrintable(spec.id));
            }
        }
    }

    void theAdmiralRunsAGameFromItsPanel()
    {
        HelmPanelBench<AdmiralPanel> bench(u"role=admiral&boats=1"_s);
        PERFORM(bench, "pair 3 any");
        bench.session.sync(6s);
        VERIFY_CONTAINS(bench.panel.findChild<Banner *>()->text(), u"Helm 3 has not answered"_s);
        auto *table = bench.find<TreeView>(u"Pairs"_s);
        QCOMPARE(table->model()->rowCount(), 3);
        table->setCurrentIndex(table->model()->index(0, 0));
        bench.session.sync();
        bench.click(u"Bypass"_s);
        bench.click(u"Start"_s);
        table->setCurrentIndex(table->model()->index(2, 0));
        bench.session.sync();
        bench.click(u"Foul"_s);
        QCOMPARE(bench.session.submitted.last(), u"foul 1"_s);
        QCOMPARE(table->model()->index(2, 5).data(), u"10 s"_s);
        bench.click(u"Blue +10"_s);
        bench.click(u"Blue +1"_s);
        bench.click(u"Undo"_s);
        VERIFY_CONTAINS(bench.find<Scoreboard>(u"Scoreboard"_s)->accessibleDescription(), u"Red 0, Blue 10"_s);
        trigger(bench.find<QPushButton>(u"More"_s)->menu(), u"Soft-reset the boat"_s);
        QCOMPARE(bench.session.submitted.last(), u"soft-reset 1"_s);
    }

    void aResultIsKeptOnceAndCorrected()
    {
        KeptList::results().clear();
        HelmPanelBench<ScorePanel> bench(u"role=admiral&boats=1"_s);
        bench.panel.hide();
        PERFORM(bench, "wait-ready; start; score red 3; end");
        bench.session.sync(1s);
        PERFORM(bench, "score blue 5");
        bench.session.sync(1s);
        const auto *table = bench.find<TreeView>(u"Results"_s);
        QCOMPARE(table->model()->rowCount(), 1);
        QCOMPARE(table->model()->index(0, 3).data(), u"Blue wins"_s);
    }

    void twoWindowsAddToOneKeptList()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"keys.json"_s);
        const StoredFormat format{u"keys"_s, 1};
        {
            KeptList first(path, format, u"keys"_s);
            KeptList second(path, format, u"keys"_s);
            for (int key = 0; key < 6; ++key)
                (key % 2 == 0 ? first : second).change([key](QJsonArray &items) { items << key; });
        }
        QCOMPARE(readJson(path)[u"keys"].toArray().size(), 6);
    }

    void aKeptListSurvivesARestartAndSparesADamagedFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"new/keys.json"_s);
        const StoredFormat format{u"keys"_s, 1};
        KeptList(path, format, u"keys"_s).change([](QJsonArray &items) { items << u"C52B"_s; });
        QCOMPARE(KeptList(path, format, u"keys"_s).items(), QJsonArray{u"C52B"_s});

        VERIFY_OK(writeFile(path, asBytes("{\"keys\": [")));
        KeptList damaged(path, format, u"keys"_s);
        QStringList failures;
        connect(&damaged, &KeptList::failed, &damaged, [&failures](const QString &reason) { failures << reason; });
        damaged.change([](QJsonArray &items) { items << u"1234"_s; });
        QTRY_COMPARE_WITH_TIMEOUT(failures.size(), 1, patienceMs);
        QCOMPARE(asText(fileContent(path)), "{\"keys\": [");
    }

    void keysComeFromTheProbeAndTheRing()
    {
        KeptList::keyRing().change([](QJsonArray &items) { items = {u"01-000000aac52b"_s}; });
        HelmPanelBench<ConsolePanel> bench;
        const QSignalSpy notices(&bench.panel, &Panel::noticeRaised);
        const QTemporaryDir probe;
        auto *ring = bench.panel.findChild<KeyRing *>();
        ring->watchProbe(probe.path());
        QVERIFY(QDir(probe.path()).mkdir(u"01-000000fbc52b"_s));
        QTRY_COMPARE(bench.session.submitted, QStringList{u"key 01-000000fbc52b"_s});
        VERIFY_CONTAINS(notices.at(0).at(1).toString(), u"same key to the game"_s);
        bench.session.sync(1s);
        bench.click(u"Unpair"_s);
        trigger(ring->menu(), u"01-000000fbc52b"_s);
        bench.session.sync(1s);
        QCOMPARE(bench.state().boatNumber(), 5);
    }

    void eachButtonOfTheGamePanelGivesAGameThatRuns()
    {
        HelmPanelBench<GamePanel> bench;
        const QSignalSpy requests(&bench.panel, &Panel::connectRequested);
        bench.find<QComboBox>(u"Your team"_s)->setCurrentIndex(1);
        bench.find<QComboBox>(u"Second player"_s)->setCurrentIndex(1);
        for (const QString &button : {u"Play a match"_s, u"Practise"_s, u"Referee"_s})
            bench.click(button);
        const auto start = [&requests](int request) {
            auto game = std::make_unique<HelmRig>(requests.at(request).at(0).toString().section(u'?', 1));
            for (const QString &command : requests.at(request).at(1).toStringList())
                valueOf(game->rig.perform(command));
            game->rig.run(10s);
            return game;
        };
        const auto match = start(0);
        QCOMPARE(match->state().helm.phase(), HelmPhase::Playing);
        QCOMPARE(match->state().ownBoat()->team, Team::Blue);
        QVERIFY(match->state().pond->hasSecondPlayer());
        QCOMPARE(start(1)->state().pond->stage, Stage::Practice);
        QCOMPARE(start(2)->state().admiral.pairs().size(), 6U);
    }

    void choicesAreRestoredButHostingIsNot()
    {
        HelmPanelBench<GamePanel> first;
        first.find<QComboBox>(u"Boats a side"_s)->setCurrentIndex(5);
        first.find<QComboBox>(u"Who may join"_s)->setCurrentIndex(2);
        HelmPanelBench<GamePanel> second;
        second.panel.restoreState(first.panel.saveState());
        QCOMPARE(second.find<QComboBox>(u"Boats a side"_s)->currentText(), u"6"_s);
        QCOMPARE(second.find<QComboBox>(u"Who may join"_s)->currentText(), u"Nobody"_s);
    }

    void anUnknownPayloadIsFoundAndAssigned()
    {
        HelmPanelBench<FramesPanel> bench(u"key=1234"_s);
        auto *table = bench.find<TreeView>(u"Frames"_s);
        const QAbstractItemModelTester tester(table->model());
        PERFORM(bench, "key C52B");
        const Frame stranger{.type = FrameType::Received16, .address16 = RadioAddress(0xAF07), .data = hex("09 00 55")};
        const auto hear = [&] {
            bench.rig.controller().receive(
                {bench.rig.now(), PacketKind::Received, PeerId::Any, stranger.encode(ApiMode::Plain)});
            bench.session.sync(1s);
        };
        hear();
        bench.find<QLineEdit>(u"Filter"_s)->setText(u"unknown boat"_s);
        QCOMPARE(table->model()->rowCount(), 1);
        table->setCurrentIndex(table->model()->index(0, 0));
        trigger(bench.find<QPushButton>(u"Assign"_s)->menu(), u"MATCHED"_s);
        hear();
        QCOMPARE(bench.state().boatNumber(), 7);
        QCOMPARE(table->model()->rowCount(), 0);
    }

    void theFrameListIsBoundedAndFollowsASeek()
    {
        HelmRig bench;
        FrameModel model;
        const QAbstractItemModelTester tester(&model);
        const HelmState early = bench.state();
        PERFORM(bench, "key C52B");
        for (int minute = 0; minute < 5; ++minute) {
            bench.rig.run(1min);
            model.follow(bench.state());
        }
        QCOMPARE(model.match(model.index(0, 0), IsRoutineRole, true, -1).size(), 2000);
        // The few other frames have a limit of their own.
        QCOMPARE_GT(model.rowCount(), 2000);
        QCOMPARE_GT(bench.state().log.first(), 0U);
        model.follow(early);
        QCOMPARE(model.rowCount(), int(early.log.end()));
    }

    void aProfileIsUsedOnlyWhenItIsSound()
    {
        HelmPanelBench<ProfilePanel> bench;
        auto *table = bench.find<QTableWidget>(u"Profile"_s);
        const int row = int(Setting::MatchedByte2);
        QCOMPARE(table->item(row, 2)->text(), u"our guess"_s);
        table->item(row, 1)->setText(u"2"_s);
        VERIFY_CONTAINS(bench.panel.findChild<Banner *>()->text(), u"look the same"_s);
        QVERIFY(!bench.find(u"Use"_s)->isEnabled());
        table->item(row, 1)->setText(u"7f"_s);
        table->item(row, 1)->setText(u"nonsense"_s);
        QCOMPARE(table->item(row, 1)->text(), u"7F"_s);
        bench.click(u"Use"_s);
        QCOMPARE((*bench.state().profile)[Setting::MatchedByte2], 0x7F);
    }

    void theRadioIsSetFromItsPanelAndFlashedOnlyOnConsent()
    {
        HelmPanelBench<RadioPanel> bench;
        auto *channel = bench.find<QLineEdit>(u"Channel"_s);
        QCOMPARE(channel->text(), u"C"_s);
        channel->setText(u"1a"_s);
        QTest::keyClick(channel, Qt::Key_Return);
        bench.click(u"Write to flash…"_s);
        QCOMPARE(channel->text(), u"1A"_s);
        QCOMPARE(bench.simulator().radioOf(PeerId::Any).flashWrites(), 0);
    }
};

BINNACLE_TEST(HelmPanelsTest)

} // namespace binnacle::test

#include "panels_test.moc"
