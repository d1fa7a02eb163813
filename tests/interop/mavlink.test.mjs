// node-mavlink plays the vehicle on a loopback UDP port, and binnacle-cli the station.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import dgram from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import mavlink from 'node-mavlink';

const { common, minimal, standard, MavLinkPacketSignature, MavLinkProtocolV1, MavLinkProtocolV2 } = mavlink;
const registry = { ...minimal.REGISTRY, ...standard.REGISTRY, ...common.REGISTRY };
const passphrase = 'open sesame';
const key = MavLinkPacketSignature.key(passphrase);

/** @typedef {import('node:test').TestContext} Context */
/** @typedef {(message: object, sequence: number) => Buffer} Encoder */

/** @type {Encoder} */
const asVersion1 = (message, sequence) => new MavLinkProtocolV1(7, 1).serialize(message, sequence);
/** @type {Encoder} */
const asVersion2 = (message, sequence) => new MavLinkProtocolV2(7, 1).serialize(message, sequence);

/** @type {(signingKey: Buffer) => Encoder} */
function signedWith(signingKey) {
    const protocol = new MavLinkProtocolV2(7, 1, MavLinkProtocolV2.IFLAG_SIGNED);
    // node-mavlink counts in milliseconds, and no two frames may have the same time.
    let timeMs = 0;
    return (message, sequence) => {
        timeMs = Math.max(timeMs + 1, Date.now());
        return protocol.sign(protocol.serialize(message, sequence), 3, signingKey, timeMs);
    };
}

/** @type {<T>(find: () => T) => Promise<T>} */
async function eventually(find) {
    for (const deadline = Date.now() + 60_000; !find(); await pause(10)) {
        assert.ok(Date.now() < deadline, `gave up waiting for ${find}`);
    }
    return find();
}

/** A loopback UDP port whose traffic node-mavlink checks and decodes. */
class Endpoint {
    /** @type {{packet: import('node-mavlink').MavLinkPacket, data: object}[]} */
    heard = [];
    socket = dgram.createSocket('udp4');
    splitter = new mavlink.MavLinkPacketSplitter();
    sequence = 0;

    /** @param {Context} context */
    static async open(context) {
        const endpoint = new Endpoint();
        endpoint.splitter.pipe(new mavlink.MavLinkPacketParser()).on('data', (packet) => {
            endpoint.heard.push({ packet, data: packet.protocol.data(packet.payload, registry[packet.header.msgid]) });
        });
        endpoint.socket.on('message', (bytes, sender) => {
            endpoint.peer = sender;
            endpoint.splitter.write(bytes);
        });
        endpoint.socket.bind(0, '127.0.0.1');
        await once(endpoint.socket, 'listening');
        context.after(() => endpoint.socket.close());
        return endpoint;
    }

    get address() {
        return `127.0.0.1:${this.socket.address().port}`;
    }

    /** @type {(type: Function) => Endpoint['heard']} */
    all(type) {
        return this.heard.filter(({ data }) => data instanceof type);
    }

    /** @type {(encode: Encoder, type: Function, fields: object) => Buffer} */
    send(encode, type, fields) {
        const frame = encode(Object.assign(new type(), fields), this.sequence++ % 256);
        this.sendBytes(frame);
        return frame;
    }

    /** @param {Buffer} bytes */
    sendBytes(bytes) {
        this.socket.send(bytes, this.peer.port, this.peer.address);
    }

    /** @type {(encode: Encoder, baseMode?: number) => void} */
    sendHeartbeat(encode, baseMode = 81) {
        this.send(encode, minimal.Heartbeat, { type: 2, autopilot: 3, baseMode, customMode: 5, mavlinkVersion: 3 });
    }
}

/** @type {(context: Context, args: string[]) => {lines: string[], errors: string[], records: (topic: string) => object[]}} */
function runCli(context, args) {
    const program = spawn(path.join(process.env.BINNACLE_BIN, 'binnacle-cli'), args, {
        stdio: ['ignore', 'pipe', 'pipe'],
    });
    const closed = once(program, 'close');
    context.after(() => {
        program.kill();
        return closed;
    });
    const lines = [];
    createInterface(program.stdout).on('line', (line) => lines.push(line));
    const errors = [];
    createInterface(program.stderr).on('line', (line) => {
        errors.push(line);
        context.diagnostic(line);
    });
    const records = (topic) => lines.map((line) => JSON.parse(line)).filter((each) => each.topic === topic);
    return { lines, errors, records };
}

/** @type {(context: Context) => string} */
function keyFileOption(context) {
    const folder = mkdtempSync(path.join(tmpdir(), 'binnacle-'));
    context.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(path.join(folder, 'key'), `${passphrase}\n`);
    return `key-file=${path.join(folder, 'key')}`;
}

/** Starts a station, and waits until the vehicle has heard it. @type {(context: Context, options?: string) => Promise} */
async function connect(context, options = '') {
    const vehicle = await Endpoint.open(context);
    const station = runCli(context, ['connect', `mavlink+udpout://${vehicle.address}${options && '?'}${options}`]);
    await eventually(() => vehicle.peer);
    return { vehicle, station };
}

for (const [name, encode, startByte, isSigned] of [
    ['version 1', asVersion1, 0xfe, false],
    ['version 2', asVersion2, 0xfd, false],
    ['signed', signedWith(key), 0xfd, true],
]) {
    test(`${name} frames go both ways`, async (context) => {
        const { vehicle, station } = await connect(context, isSigned ? keyFileOption(context) : '');
        const beating = setInterval(() => vehicle.sendHeartbeat(encode), 200);
        vehicle.socket.on('close', () => clearInterval(beating));

        const { packet, data } = await eventually(() => vehicle.all(common.CommandLong)[0]);
        assert.deepEqual([packet.buffer[0], packet.header.sysid, packet.header.compid], [startByte, 250, 190]);
        assert.deepEqual([data.command, data._param1, data.targetSystem, data.targetComponent], [511, 1, 7, 1]);

        vehicle.send(encode, common.CommandAck, { command: 511, result: 0 });
        vehicle.send(encode, common.SysStatus, {
            onboardControlSensorsPresent: 0xffffe380,
            load: 250,
            voltageBattery: 12600,
            currentBattery: -1,
        });
        const status = await eventually(() => station.records('SYS_STATUS')[0]);
        const { onboard_control_sensors_present: present, load, voltage_battery, current_battery } = status.fields;
        assert.deepEqual([status.sysid, present, load, voltage_battery, current_battery], [7, 0xffffe380, 250, 12600, -1]);

        const heartbeat = vehicle.all(minimal.Heartbeat)[0].data;
        assert.deepEqual([heartbeat.type, heartbeat.autopilot, heartbeat.mavlinkVersion], [0, 8, 3]);
        assert.equal(vehicle.splitter.invalidPackages + vehicle.splitter.unknownPackagesCount, 0);
        for (const each of vehicle.heard) {
            assert.equal(each.packet.signature?.matches(key) ?? false, isSigned);
        }
    });
}

test('the silence and the return of an armed vehicle are told on standard error', async (context) => {
    const { vehicle, station } = await connect(context, 'sysid=254&station=1');
    const { packet, data } = await eventually(() => vehicle.all(minimal.Heartbeat)[0]);
    assert.deepEqual([packet.header.sysid, data.type], [254, 6]);

    vehicle.sendHeartbeat(asVersion2, 209);
    await eventually(() => station.errors.some((line) => line.includes('ArduCopter 7 has gone silent while armed')));
    vehicle.sendHeartbeat(asVersion2, 209);
    await eventually(() => station.errors.some((line) => line.includes('ArduCopter 7 is heard again')));
});

test('forged, repeated and stripped signatures are dropped', async (context) => {
    const { vehicle, station } = await connect(context, keyFileOption(context));
    const signed = signedWith(key);
    const first = vehicle.send(signed, common.SysStatus, { load: 1 });
    vehicle.sendBytes(first);
    vehicle.send(signedWith(MavLinkPacketSignature.key('another')), common.SysStatus, { load: 2 });
    vehicle.send(asVersion2, common.SysStatus, { load: 3 });
    vehicle.send(signed, common.SysStatus, { load: 4 });

    const loads = () => station.records('SYS_STATUS').map((record) => record.fields.load);
    await eventually(() => loads().includes(4));
    assert.deepEqual(loads(), [1, 4]);
});

for (const hasUplink of [false, true]) {
    test(`a second station shares the stream, ${hasUplink ? 'with' : 'without'} uplink`, async (context) => {
        const second = await Endpoint.open(context);
        const { vehicle } = await connect(context, `forward=${second.address}&uplink=${Number(hasUplink)}`);
        const frame = vehicle.send(asVersion2, common.Attitude, { roll: 0.5 });
        assert.deepEqual((await eventually(() => second.all(common.Attitude)[0])).packet.buffer, frame);

        second.send(asVersion2, common.ParamRequestList, { targetSystem: 7 });
        const count = vehicle.all(minimal.Heartbeat).length;
        await eventually(() => vehicle.all(minimal.Heartbeat).length >= count + 2);
        assert.equal(vehicle.all(common.ParamRequestList).length, Number(hasUplink));
    });
}

test('the simulated PX4 is understood', async (context) => {
    const station = await Endpoint.open(context);
    runCli(context, ['sim', 'mavlink', '--model', 'px4', '--udp', station.address]);

    const status = (await eventually(() => station.all(common.SysStatus)[0])).data;
    assert.ok(status.voltageBattery > 14_000 && status.voltageBattery < 17_000);
    assert.equal(station.all(minimal.Heartbeat)[0].data.autopilot, 12);
    assert.equal(station.splitter.invalidPackages, 0);
});

for (const model of ['ardupilot', 'px4']) {
    test(`the simulated ${model} answers what a station asks on connecting`, async (context) => {
        const station = await Endpoint.open(context);
        runCli(context, ['sim', 'mavlink', '--model', model, '--udp', station.address]);
        await eventually(() => station.peer);
        const ask = async (type, fields, replyType, count = 1) => {
            station.heard = [];
            station.send(asVersion2, type, { targetSystem: 1, targetComponent: 1, ...fields });
            await eventually(() => station.all(replyType).length >= count);
            return station.all(replyType).map(({ data }) => data);
        };

        const [{ paramCount }] = await ask(common.ParamRequestList, {}, common.ParamValue);
        await eventually(() => station.all(common.ParamValue).length === paramCount);
        const parameters = station.all(common.ParamValue).map(({ data }) => data);
        assert.deepEqual(parameters.map((each) => each.paramIndex), [...Array(paramCount).keys()]);
        const last = parameters.at(-1);
        for (const fields of [{ paramIndex: last.paramIndex }, { paramIndex: -1, paramId: last.paramId }]) {
            assert.deepEqual(await ask(common.ParamRequestRead, fields, common.ParamValue), [last]);
        }

        const [mission] = await ask(common.MissionRequestList, {}, common.MissionCount);
        assert.deepEqual([mission.count, mission.targetSystem], [3, 7]);
        const [item] = await ask(common.MissionRequestInt, { seq: 0 }, common.MissionItemInt);
        assert.deepEqual([item.command, item.x, item.z], [22, 541_800_000, 20]);
        assert.equal((await ask(common.MissionRequestInt, { seq: 3 }, common.MissionAck))[0].type, 13);
        assert.equal((await ask(common.MissionRequestList, { missionType: 1 }, common.MissionCount))[0].count, 0);

        const ts1 = 1_700_000_000_123_456_789n;
        const [sync] = await ask(common.TimeSync, { tc1: 0n, ts1 }, common.TimeSync);
        assert.ok(sync.ts1 === ts1 && sync.tc1 > 0n);

        for (const fields of [{ command: 512, _param1: 148 }, { command: 520, _param1: 1 }]) {
            const [version] = await ask(common.CommandLong, fields, standard.AutopilotVersion);
            assert.equal(version.flightSwVersion >>> 24, model === 'px4' ? 1 : 4);
            assert.equal(station.all(common.CommandAck)[0].data.result, 0);
        }
        assert.equal(station.splitter.invalidPackages, 0);
    });
}
