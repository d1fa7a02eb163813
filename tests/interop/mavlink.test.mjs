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

const { common, minimal, MavLinkPacketSignature, MavLinkProtocolV1, MavLinkProtocolV2 } = mavlink;
const registry = { ...minimal.REGISTRY, ...common.REGISTRY };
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

    /** @param {Encoder} encode */
    sendHeartbeat(encode) {
        this.send(encode, minimal.Heartbeat, { type: 2, autopilot: 3, baseMode: 81, customMode: 5, mavlinkVersion: 3 });
    }
}

/** @type {(context: Context, args: string[]) => {lines: string[], records: (topic: string) => object[]}} */
function runCli(context, args) {
    const program = spawn(path.join(process.env.BINNACLE_BIN, 'binnacle-cli'), args, {
        stdio: ['ignore', 'pipe', 'inherit'],
    });
    const closed = once(program, 'close');
    context.after(() => {
        program.kill();
        return closed;
    });
    const lines = [];
    createInterface(program.stdout).on('line', (line) => lines.push(line));
    return { lines, records: (topic) => lines.map((line) => JSON.parse(line)).filter((each) => each.topic === topic) };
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
        vehicle.sendHeartbeat(encode);

        const { packet, data } = await eventually(() => vehicle.all(common.CommandLong)[0]);
        assert.deepEqual([packet.buffer[0], packet.header.sysid, packet.header.compid], [startByte, 254, 190]);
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
        assert.deepEqual([heartbeat.type, heartbeat.autopilot, heartbeat.mavlinkVersion], [6, 8, 3]);
        assert.equal(vehicle.splitter.invalidPackages + vehicle.splitter.unknownPackagesCount, 0);
        for (const each of vehicle.heard) {
            assert.equal(each.packet.signature?.matches(key) ?? false, isSigned);
        }
    });
}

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
