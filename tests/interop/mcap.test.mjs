// @mcap/core reads our recordings, repairs and exports: by index, and as a stream, with every CRC checked.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { McapIndexedReader, McapStreamReader } from '@mcap/core';
import { loadDecompressHandlers } from '@mcap/support';

const decompressHandlers = await loadDecompressHandlers();
const folder = mkdtempSync(path.join(tmpdir(), 'binnacle-'));
const recording = path.join(folder, 'run.mcap');
after(() => rmSync(folder, { recursive: true }));

/** @type {(...words: string[]) => string} */
const cli = (...words) =>
    execFileSync(path.join(process.env.BINNACLE_BIN, 'binnacle-cli'), words, { encoding: 'utf8', maxBuffer: 1 << 28 });

/** @type {(file: string) => Promise<{reader: McapIndexedReader, messages: import('@mcap/core').McapTypes.Message[]}>} */
async function readChecked(file) {
    const bytes = readFileSync(file);
    const readable = {
        size: async () => BigInt(bytes.length),
        read: async (offset, size) => new Uint8Array(bytes.subarray(Number(offset), Number(offset + size))),
    };
    const reader = await McapIndexedReader.Initialize({ readable, decompressHandlers });
    const messages = [];
    for await (const message of reader.readMessages({ validateCrcs: true })) messages.push(message);
    assert.equal(BigInt(messages.length), reader.statistics.messageCount);
    assert.notEqual(reader.footer.summaryCrc, 0);

    const stream = new McapStreamReader({ decompressHandlers, validateCrcs: true, includeChunks: true });
    stream.append(bytes);
    let streamedCount = 0;
    for (let record; (record = stream.nextRecord()); ) {
        streamedCount += record.type === 'Message' ? 1 : 0;
        if (record.type === 'Chunk') assert.notEqual(record.uncompressedCrc, 0);
    }
    assert.ok(stream.done());
    assert.equal(streamedCount, messages.length);
    return { reader, messages };
}

const dialect = path.join(folder, 'mine.xml');
writeFileSync(dialect, '<mavlink><messages><message id="60000" name="MINE"><field type="float" name="x"/></message></messages></mavlink>');
const robots = ['srv1+sim:?baud=921600', 'roomba+sim:', 'mavlink+sim:', 'helm+sim:'];
const commands = ['rate GLOBAL_POSITION_INT 10', 'mode safe', 'wait 2'].flatMap((command) => ['--do', command]);
const live = cli('connect', ...robots, ...commands, '--dialect', dialect, '--record', recording).trim().split('\n');

test('a recording has its version, addresses and dialect', async () => {
    const { reader, messages } = await readChecked(recording);
    assert.ok(messages.length > 100);
    const addresses = new Set([...reader.channelsById.values()].map((channel) => channel.metadata.get('address')));
    assert.deepEqual([...addresses].filter(Boolean).sort(), [...robots].sort());
    const found = [];
    for await (const record of reader.readMetadata({ name: 'binnacle' })) found.push(record.metadata.get('format_version'));
    for await (const file of reader.readAttachments({ validateCrcs: true })) found.push(Buffer.from(file.data).toString());
    assert.deepEqual(found, ['1', readFileSync(dialect, 'utf8')]);
});

test('a repaired cut reads by index', async () => {
    const whole = readFileSync(recording);
    const cut = path.join(folder, 'cut.mcap');
    writeFileSync(cut, whole.subarray(0, Math.floor(whole.length * 0.7)));
    await assert.rejects(readChecked(cut));
    cli('repair', cut);
    assert.ok((await readChecked(path.join(folder, 'cut-repaired.mcap'))).messages.length > 20);
});

test('an export holds every record, and pictures, log and location, as their schemas say', async () => {
    const exported = path.join(folder, 'export.mcap');
    cli('export', recording, '--format', 'mcap', '-o', exported);
    const { reader, messages } = await readChecked(exported);
    const bySchema = new Map();
    for (const message of messages) {
        const channel = reader.channelsById.get(message.channelId);
        const schema = reader.schemasById.get(channel.schemaId);
        assert.deepEqual([channel.messageEncoding, schema.encoding], ['json', 'jsonschema']);
        const decoded = JSON.parse(Buffer.from(message.data).toString());
        const declared = JSON.parse(Buffer.from(schema.data).toString()).properties;
        for (const [name, value] of Object.entries(decoded)) {
            assert.equal(Array.isArray(value) ? 'array' : typeof value, declared[name].type.replace('integer', 'number'));
        }
        bySchema.set(schema.name, [...(bySchema.get(schema.name) ?? []), decoded]);
    }
    const decodedCount = [...bySchema].filter(([name]) => name.startsWith('binnacle.')).flatMap(([, all]) => all).length;
    assert.equal(decodedCount, live.length);
    assert.equal(Buffer.from(bySchema.get('foxglove.CompressedImage')[0].data, 'base64').toString('hex', 0, 2), 'ffd8');
    assert.ok(bySchema.get('foxglove.Log').every((entry) => entry.message.length > 0));
    const position = bySchema.get('binnacle.GLOBAL_POSITION_INT').at(-1);
    assert.equal(bySchema.get('foxglove.LocationFix').at(-1).latitude, position.lat / 1e7);
});
