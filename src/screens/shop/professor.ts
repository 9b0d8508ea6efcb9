// Selling spare candy to the Professor.
import type { CandyLot } from '../../engine/shop/spare-candy.ts';
import type { SalePreview, SaleView } from '../../game/shop/professor.ts';
import { paymentLine } from '../coins/payment.ts';
import { speciesList } from '../collection/pokemon-lines.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { balanceLine, onwardRow } from './parts.ts';

function lotList(reader: Reader, lots: readonly CandyLot[]): string {
  const holdings = lots.map(({ species, count }) => ({ ...species, count }));
  return speciesList(reader, holdings);
}

function previewScreen(view: SalePreview, reader: Reader): Screen {
  const { t } = reader;
  const { count, payment, leftOver } = view;
  const sellId = controlsOf('shop', reader.id, { id: view.digest })('sell');
  return {
    embed: {
      title: t('shop.sale.question', { count, coins: payment.paid }),
      description: lines(
        view.stage === 'changed' && `${t('shop.sale.changed')}\n`,
        lotList(reader, view.lots),
        '',
        payment.paid < payment.full && t('shop.sale.tapered', { full: payment.full }),
        leftOver > 0 && t('shop.sale.leftOver', { count: leftOver }),
        view.endsIncome && t('shop.sale.endsIncome'),
        `-# ${t('shop.sale.keeps')}`,
        view.hasOpenTransfers && `-# ${t('shop.sale.undo')}`,
      ),
      color: COLOURS.gold,
    },
    rows: [row(button(sellId, t('shop.sale.confirm'), { style: 'danger' })), onwardRow(reader)],
  };
}

export function saleScreen(view: SaleView, reader: Reader): Screen {
  const { t } = reader;
  if (view.stage === 'nothing') {
    const { leftOver: count, coins } = view;
    const reason = count > 0 ? t('shop.sale.worthless', { count }) : t('shop.sale.noneSpare');
    const description = lines(reason, t('shop.sale.keeps'), '', balanceLine(reader, coins));
    return { embed: { title: t('shop.sale.nothing'), description, color: COLOURS.grey }, rows: [onwardRow(reader)] };
  }
  if (view.stage !== 'sold') return previewScreen(view, reader);
  return {
    embed: {
      title: t('shop.sale.sold', { count: view.count }),
      description: lines(
        paymentLine(reader, view.payment),
        balanceLine(reader, view.coins),
        '',
        lotList(reader, view.lots),
      ),
      color: COLOURS.gold,
    },
    rows: [row(openButton(reader, 'shop', { style: 'success' }), homeButton(reader))],
  };
}
