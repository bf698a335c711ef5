export default (manager) => {
  manager.defineAction('Climb', async () => {
    await manager.attachScene('purse', null, { payload: ['銭', 1e21] });
    manager.audio.play('rain', 'audio/tap.ogg', { loop: true, volume: 0.4 });
    await manager.switchScene('attic', { payload: { day: 0.1 + 0.2, 7: 'sept', who: 'Zoë' } });
  });
  manager.defineAction('Stock', () => {
    manager.emit('stock');
    manager.current.fog = { mode: 'linear', color: '#334455', start: 10, end: 900 };
    manager.current.ambient = { mode: 'uniform', color: '#ffeedd' };
  });
};
