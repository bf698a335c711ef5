// Runs in the page: copies the origin's storage out and in with raw calls, and none of Butai's.
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export async function dump() {
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    const stores = {};
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      stores[storeName] = keys.map((key, index) => [key, values[index]]);
    }
    database.close();
    databases.push({ name, version, stores });
  }
  return { localStorage: { ...localStorage }, databases };
}

export async function restore(dumped) {
  for (const [key, value] of Object.entries(dumped.localStorage)) localStorage.setItem(key, value);
  for (const { name, version, stores } of dumped.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName);
        for (const [key, value] of records) store.put(value, key);
      }
    };
    (await result(request)).close();
  }
}
