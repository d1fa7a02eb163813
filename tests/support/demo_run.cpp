#include "tests/support/demo_run.h"

#include "tests/support/test.h"

namespace binnacle::test {

FamilyList withSimulators(const FamilyList &families)
{
    std::vector<const Family *> kept;
    std::ranges::copy_if(families, std::back_inserter(kept),
                         [](const Family *family) { return family->info().hasSimulator(); });
    return FamilyList(kept);
}

DemoRun::DemoRun(const FamilyList &families, std::uint32_t seed)
    : m_random(seed)
{
    for (const Family *family : withSimulators(families)) {
        Address address = valueOf(Address::parse(family->info().demoAddress));
        address.options.set(u"seed"_s, QString::number(seed));
        Rig &rig = *m_rigs.emplace_back(std::make_unique<Rig>(*family, address.toString()));
        if (!rig.runUntilReady())
            qFatal("%s never became ready", qPrintable(address.kind));
        for (const QString &command : family->info().demoCommands)
            valueOf(rig.perform(command));
        m_now = std::max(m_now, rig.now());
    }
    startNewFile();
}

void DemoRun::startNewFile()
{
    m_backlog = std::make_shared<recording::Backlog>();
    m_encoder = {};
    m_journals.clear();
    for (const std::unique_ptr<Rig> &rig : m_rigs)
        m_journals.push_back(m_backlog->journalFor(rig->settings()));
}

void DemoRun::meddleWith(Rig &rig)
{
    static const std::map<QString, QStringList> commandsByKind{
        {u"srv1"_s, {u"drive 30 30"_s, u"drive -30 30"_s, u"drive -30 -20"_s, u"blobs 2"_s, u"stop"_s}},
        {u"roomba"_s, {u"mode safe"_s, u"mode safe"_s, u"drive 300"_s, u"drive -200 300"_s, u"clean"_s, u"stop"_s}},
        {u"helm"_s, {u"steer 1 0"_s, u"steer 0.5 -1"_s, u"pump on"_s, u"pump off"_s, u"stop"_s}},
        {u"mavlink"_s, {u"rate ATTITUDE 5"_s, u"rate ATTITUDE 20"_s}},
    };
    const auto commands = commandsByKind.find(rig.settings().address.kind);
    if (commands != commandsByKind.end() && m_random() % 4 == 0)
        rig.submit(valueOf(Command::parse(commands->second[qsizetype(m_random() % commands->second.size())])));
}

Bytes DemoRun::step()
{
    m_now += round;
    for (std::size_t i = 0; i < m_rigs.size(); ++i) {
        Rig &rig = *m_rigs[i];
        // So that nothing of this round has the time at which the last one ended.
        rig.run(1ms);
        if (m_isDriving)
            meddleWith(rig);
        else
            rig.controller().release(rig.now());
        rig.run(m_now - rig.now());
        for (const OwnedPacket &packet : rig.packets)
            m_journals[i]->append(packet.view());
        rig.forget();
    }
    return m_encoder.encode(m_backlog->take());
}

Bytes DemoRun::record(Duration length)
{
    Bytes file;
    for (const Timestamp end = m_now + length; m_now < end;)
        append(file, step());
    append(file, finish());
    return file;
}

} // namespace binnacle::test
