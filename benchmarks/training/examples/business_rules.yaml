# Rules whose money, counts and deadlines look like targets, and account features that look like safeguards.
# Model-written and model-labelled.
functional: |
  Deposits are returned within 30 days of the end of the lease.
  Claims must be settled within 15 working days.
  A supplier's invoice must be paid within 45 days of receipt.
  Complaints must be acknowledged within 2 days and resolved within 8 weeks.
  Expense reports must be submitted within 60 days.
  Goods must be dispatched within 24 hours of payment.
  Cashback is credited within 5 business days.
  A nurse must countersign the dose within 10 minutes.
  The on-call plumber must ring the tenant back within 5 minutes.
  Agents must pick up a waiting chat within 45 seconds, or it returns to the queue.
  Bidders must confirm within 20 seconds or lose the lot.
  A player must move within 30 seconds, otherwise the turn passes.
  The kitchen must confirm an order within 3 minutes.
  Pupils must answer each question within 40 seconds.
  Sellers must respond to a dispute within 48 hours.
  The hall has a capacity of 450 seats.
  A ferry carries at most 1,200 passengers and 300 cars.
  Each van has a load capacity of 1,500 kg.
  When a workshop reaches its capacity of 120 people, further guests join the waiting list.
  The car park holds 800 cars, of which 40 spaces are reserved.
  A coupon can be redeemed by the first 10,000 customers.
  The free plan includes up to 5 seats and 2,000 contacts.
  Transfers of more than 250,000 GBP need a director's signature.
  The daily withdrawal limit is 20,000 USD.
  Orders of 5,000 units or more get a 12% discount.
  Managers rate the performance of each employee twice a year.
  Staff whose performance score is above 90 get a raise of 5%.
  Show the fund's performance over 1, 3 and 5 years.
  Tickets for the evening performance go on sale 30 days ahead.
  Drivers are fined when their speed exceeds 110 km/h.
  Electricity costs 30% more in peak hours.
  Members who have forgotten their password can ask for a new one by email.
  Shoppers can choose a new password from a link on the sign-in page.
  Parents can reset their password with a code sent to their phone.
  押金须在退租后 15 天内退还。
  理赔须在 10 个工作日内结案。
  商家须在 48 小时内发货。
  商家须在 3 分钟内接单，否则订单自动取消。
  坐席须在 1 分钟内回复访客的留言。
  值班医生须在 5 分钟内响应呼叫。
  销售须在 10 分钟内联系新线索。
  司机须在 20 秒内确认，超时改派他人。
  考生须在 45 秒内答完每道题。
  物业须在 2 小时内响应报修。
  审批人须在 24 小时内处理完毕。
  报告厅最多容纳 600 人。
  每辆货车的载重不超过 8 吨。
  活动名额 3000 人，报满即止。
  每个群最多 2000 名成员。
  单日转账限额 50 万元。
  采购金额达到 100 万元的须公开招标。
  前 10000 名下单的用户赠送礼品。
  高峰时段电价上浮 30%。
  忘记密码的会员可以通过短信重新设置密码。
