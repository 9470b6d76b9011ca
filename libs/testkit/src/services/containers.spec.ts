// Without Docker no other test loads this module, and with it every PostgreSQL and Kafka suite does.
it('Testcontainers can be loaded under our Jest settings', async () => {
  expect(await import('./containers')).toMatchObject({
    startKafkaContainer: expect.any(Function),
    startPostgresContainer: expect.any(Function),
  });
});
