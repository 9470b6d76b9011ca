import { randomUUID } from 'node:crypto';
import { Kafka, logLevel } from 'kafkajs';

const clientOf = ({ brokers }) => new Kafka({ brokers: brokers.split(','), logLevel: logLevel.NOTHING });

/** All that is in the site's topics now, as somebody else's consumer would read it. */
export async function readTopics(broker, prefix) {
  const kafka = clientOf(broker);
  const [admin, consumer] = [kafka.admin(), kafka.consumer({ groupId: randomUUID(), maxWaitTimeInMs: 100 })];
  const read = { commits: [], public: [], changes: [] };
  const topics = Object.keys(read).map((kind) => `${prefix}.${kind}`);
  try {
    await admin.connect();
    const unread = new Map();
    for (const topic of topics) {
      for (const { partition, high } of await admin.fetchTopicOffsets(topic))
        if (high !== '0') unread.set(`${topic} ${partition}`, Number(high) - 1);
    }
    await consumer.connect();
    await consumer.subscribe({ topics, fromBeginning: true });
    await new Promise((resolve, reject) => {
      const eachMessage = async ({ topic, partition, message: { key, value, offset } }) => {
        read[topic.slice(prefix.length + 1)].push({ key: String(key), partition, text: String(value) });
        if (unread.get(`${topic} ${partition}`) === Number(offset)) unread.delete(`${topic} ${partition}`);
        if (unread.size === 0) resolve();
      };
      consumer.run({ eachMessage }).catch(reject);
    });
    return read;
  } finally {
    await Promise.all([admin.disconnect(), consumer.disconnect()]);
  }
}

export async function withAdmin(broker, work) {
  const admin = clientOf(broker).admin();
  await admin.connect();
  return work(admin).finally(() => admin.disconnect());
}

export async function writeTo(broker, topic, messages) {
  const producer = clientOf(broker).producer();
  await producer.connect();
  await producer.send({ topic, messages }).finally(() => producer.disconnect());
}

/** A match's messages in order, without repeats. */
export function messagesOf(match, messages) {
  const texts = messages.filter(({ key }) => key === match).map(({ text }) => text);
  return [...new Set(texts)].map((text) => JSON.parse(text));
}
