// Speaks with a voice of the page's language.
export const speech = window.speechSynthesis;

const NO_VOICE = /unavailable|synthesis-failed/;
const { lang } = document.documentElement;

// Android writes de_DE. The Chinese of Hong Kong and Macau is Cantonese.
function speaksIt({ lang: tag }) {
  return tag.split(/[-_]/)[0] === lang.split("-")[0] && !/^zh.*(HK|MO)/.test(tag);
}

// The device's own come first, as any other is sent the words.
const rank = (voice) => 4 * voice.localService + 2 * voice.default + navigator.languages.includes(voice.lang);

// Resolves to false if the device has no such voice. Some list none at all and still speak.
export function say(text) {
  const voices = speech?.getVoices();
  const [voice] = voices?.filter(speaksIt).sort((one, other) => rank(other) - rank(one)) ?? [];
  return new Promise((resolve) => {
    if (!speech || (voices.length && !voice)) return resolve(false);
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: voice?.lang ?? lang, voice });
    utterance.onend = utterance.onerror = ({ error }) => resolve(!NO_VOICE.test(error));
    speech.speak(utterance);
  });
}

speech?.getVoices(); // Chrome loads them only once it is asked
